package bigcount.cli;

import bigcount.filter.BytePattern;
import bigcount.format.LayoutFinder;
import bigcount.key.KeySpec;
import bigcount.key.KeySpec.Syntax;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads and checks the options that choose the key. */
final class KeyOptions {
  private KeyOptions() {}

  static KeySpec read(Arguments arguments) {
    arguments.exclude(Flag.EACH, Flag.FIELD, Flag.CSV, Flag.TSV, Flag.LOG);
    arguments.exclude(Flag.LOG, Flag.CSV, Flag.TSV, Flag.DELIMITER);
    arguments.exclude(Flag.TSV, Flag.CSV, Flag.DELIMITER);
    CommandSpec command = arguments.command;
    List<String> fields = new ArrayList<>();
    for (String list : arguments.all(Flag.FIELD)) {
      fields.addAll(List.of(list.split(",", -1)));
    }
    Syntax syntax = syntax(arguments);
    if (arguments.has(Flag.DELIMITER) && fields.isEmpty() && syntax == Syntax.UNSTATED) {
      throw arguments.usage(
          command == CommandSpec.MAP ? "-d needs --csv" : "-d needs -f or --each");
    }
    boolean header = arguments.has(Flag.HEADER) || arguments.has(Flag.REPEAT_HEADER);
    KeySpec.Selection selection =
        new KeySpec.Selection(
            syntax, delimiter(arguments), fields, header, arguments.text(Flag.EXTRACT));
    LayoutFinder.checkFields(selection);
    for (Flag flag : List.of(Flag.GREP, Flag.VGREP, Flag.EXTRACT)) {
      for (String pattern : arguments.all(flag)) {
        BytePattern.check(pattern);
      }
    }
    boolean numeric =
        command.impliesNumeric() || arguments.has(Flag.NUMERIC) || arguments.has(Flag.SORT_NUMERIC);
    boolean keepEmpty =
        arguments.has(Flag.KEEP_EMPTY)
            || command == CommandSpec.SORT
            || command == CommandSpec.SHARD;
    return new KeySpec(
        selection,
        new KeySpec.Filters(arguments.all(Flag.GREP), arguments.all(Flag.VGREP), day(arguments)),
        new KeySpec.Shape(numeric, arguments.has(Flag.IGNORE_CASE), arguments.has(Flag.TRIM)),
        new KeySpec.Tolerance(keepEmpty, arguments.has(Flag.SKIP_BAD)));
  }

  private static Syntax syntax(Arguments arguments) {
    if (arguments.command == CommandSpec.MERGE) {
      return Syntax.TABLE;
    }
    if (arguments.has(Flag.CSV) || arguments.has(Flag.RESPECT_QUOTES)) {
      return Syntax.CSV;
    }
    if (arguments.has(Flag.EACH)) {
      return Syntax.LIST;
    }
    return arguments.has(Flag.TSV)
        ? Syntax.TSV
        : arguments.has(Flag.LOG) ? Syntax.LOG : Syntax.UNSTATED;
  }

  private static int delimiter(Arguments arguments) {
    String text = arguments.text(Flag.DELIMITER);
    if (text == null) {
      return KeySpec.NO_DELIMITER;
    }
    String mark =
        text.equals("\\t") || text.equalsIgnoreCase("tab")
            ? "\t"
            : text.equals("\\0") ? "\0" : text;
    if (mark.length() != 1 || mark.charAt(0) > 0x7F || mark.equals("\n") || mark.equals("\r")) {
      throw arguments.invalid(Flag.DELIMITER, "one ASCII character other than a line end");
    }
    return mark.charAt(0);
  }

  /** Takes the year first, or a month by name; 05/11/2022 could be either of two days. */
  private static String day(Arguments arguments) {
    String text = arguments.text(Flag.DAY);
    if (text == null) {
      return null;
    }
    if (!arguments.has(Flag.LOG)) {
      throw arguments.usage("--day needs --log");
    }
    String[] parts = text.replace('/', '-').replace('.', '-').replace(' ', '-').split("-");
    if (parts.length == 1 && text.length() == 8) {
      parts = new String[] {text.substring(0, 4), text.substring(4, 6), text.substring(6)};
    }
    try {
      LocalDate date = parts.length == 3 ? date(parts) : null;
      if (date != null) {
        String month = date.getMonth().name();
        return (date.getDayOfMonth() < 10 ? "0" : "")
            + date.getDayOfMonth()
            + "/"
            + month.charAt(0)
            + month.substring(1, 3).toLowerCase(Locale.ROOT)
            + "/"
            + date.getYear();
      }
    } catch (NumberFormatException | DateTimeException e) {
      // Refused below, like any other spelling.
    }
    throw arguments.invalid(Flag.DAY, "a date such as 2022-05-11 or 11/May/2022");
  }

  private static LocalDate date(String[] parts) {
    if (parts[0].length() == 4) {
      return LocalDate.of(
          Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    }
    for (Month month : Month.values()) {
      if (parts[1].length() >= 3
          && parts[2].length() == 4
          && month.name().startsWith(parts[1].toUpperCase(Locale.ROOT))) {
        return LocalDate.of(Integer.parseInt(parts[2]), month, Integer.parseInt(parts[0]));
      }
    }
    return null;
  }
}
