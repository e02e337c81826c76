package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Trait;
import bigcount.format.Column;
import bigcount.key.Condition;
import bigcount.key.Filters;
import bigcount.key.FormatOptions;
import bigcount.key.KeyShape;
import bigcount.key.KeySpec;
import bigcount.key.NumberStyle;
import bigcount.key.Syntax;
import bigcount.pattern.BytePattern;
import bigcount.scan.ConditionFilter;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads and checks the options that choose the key. */
final class KeyOptions {
  private static final List<Flag> REPEATABLE = List.of(Flag.GREP, Flag.VGREP, Flag.DAY, Flag.WHERE);

  private KeyOptions() {}

  static KeySpec read(Arguments arguments, Command command) {
    refuseConflicts(arguments);
    FormatOptions format =
        new FormatOptions(
            syntax(arguments),
            delimiter(arguments),
            arguments.has(Flag.ESCAPE),
            arguments.text(Flag.LOG_FORMAT),
            encoding(arguments),
            numberStyle(arguments));
    List<String> keys = keys(arguments, format, command);
    Filters filters = filters(arguments, format);
    String extract = arguments.text(Flag.EXTRACT);
    KeyShape shape =
        new KeyShape(
            fields(arguments, Flag.BY),
            keys,
            arguments.has(Flag.SUM) ? fields(arguments, Flag.SUM).get(0) : null,
            command.has(Trait.TAKES_NUMBERS) || arguments.has(Flag.NUMERIC, Flag.SORT_NUMERIC),
            arguments.has(Flag.IGNORE_CASE),
            arguments.has(Flag.TRIM),
            KeyShape.selectionOf(keys, extract),
            filters.asOptions(),
            KeyShape.Origin.PLAIN);
    boolean keepEmpty =
        arguments.has(Flag.KEEP_EMPTY)
            || arguments.command == CommandSpec.SORT
            || arguments.command == CommandSpec.SHARD;
    KeySpec.Tolerance tolerance = new KeySpec.Tolerance(keepEmpty, arguments.has(Flag.SKIP_BAD));
    boolean header = arguments.has(Flag.HEADER, Flag.REPEAT_HEADER);
    KeySpec spec = new KeySpec(shape, extract, header, format, filters, tolerance);
    refuseWhatHasNoEffect(arguments, spec);
    return spec;
  }

  /** Empty without --field-b. */
  static List<String> fieldsOfB(Arguments arguments, KeySpec ofA) {
    List<String> fields = fields(arguments, Flag.FIELD_B);
    int count = ofA.shape().keys().size();
    if (!fields.isEmpty() && (fields.size() != count || fields.contains(""))) {
      throw arguments.invalid(
          Flag.FIELD_B, (count == 1 ? "one field" : count + " fields") + ", as A's key has");
    }
    return fields;
  }

  private static void refuseConflicts(Arguments arguments) {
    arguments.exclude(Flag.EACH, Flag.FIELD, Flag.KEEP_EMPTY, Flag.ESCAPE, Flag.CSV, Flag.TSV);
    arguments.exclude(Flag.EACH, Flag.JSON, Flag.LOG, Flag.LOG_FORMAT);
    arguments.exclude(Flag.JSON, Flag.LOG, Flag.LOG_FORMAT, Flag.HEADER);
    for (Flag format : List.of(Flag.LOG, Flag.LOG_FORMAT, Flag.JSON)) {
      arguments.exclude(format, Flag.TSV);
    }
    for (Flag format : List.of(Flag.LOG, Flag.LOG_FORMAT, Flag.JSON, Flag.TSV)) {
      arguments.exclude(format, Flag.CSV, Flag.DELIMITER, Flag.ESCAPE);
    }
    for (Flag flag : Flag.values()) {
      if ((flag.group == Flag.Group.KEY || flag == Flag.BY || flag == Flag.SUM)
          && !REPEATABLE.contains(flag)
          && arguments.all(flag).size() > 1) {
        throw arguments.usage(
            flag.typed()
                + " is given twice"
                + (flag.argument.equals("LIST") ? "; join its fields with commas" : ""));
      }
    }
  }

  private static void refuseWhatHasNoEffect(Arguments arguments, KeySpec spec) {
    boolean fields = false;
    boolean numbers = false;
    for (String field : spec.fields()) {
      if (field.isBlank()) {
        throw arguments.usage("'' is no field; give a name, a number from 1, or -1 for the last");
      }
      fields |= !Column.isWholeRecord(field);
      numbers |= spec.mayBeNumber(field);
    }
    Syntax syntax = spec.format().syntax();
    if (spec.format().hasDelimiter() && !fields && syntax == Syntax.UNSTATED) {
      throw arguments.usage(
          arguments.command == CommandSpec.MAP ? "-d needs --csv" : "-d needs -f or --each");
    }
    if (fields && syntax == Syntax.LIST) {
      throw arguments.usage("a value in a list has no fields; it is field 0");
    }
    if (arguments.has(Flag.DECIMAL) && !numbers) {
      throw arguments.usage("--decimal needs numbers to read, as under --numeric");
    }
    if (arguments.has(Flag.DECIMAL)
        && syntax == Syntax.LIST
        && (!spec.format().hasDelimiter() || spec.format().delimiter() == ',')) {
      throw arguments.usage(
          "a list of numbers with commas in them needs another separator; name it, as in -d ';'");
    }
  }

  private static List<String> fields(Arguments arguments, Flag flag) {
    List<String> fields = new ArrayList<>();
    for (String field : arguments.has(flag) ? arguments.text(flag).split(",", -1) : new String[0]) {
      fields.add(field.strip());
    }
    return fields;
  }

  private static List<String> keys(Arguments arguments, FormatOptions format, Command command) {
    List<String> keys =
        arguments.has(Flag.FIELD)
            ? fields(arguments, Flag.FIELD)
            : List.of(format.syntax() == Syntax.LOG ? "ip" : KeySpec.WHOLE_RECORD);
    if (arguments.has(Flag.EXTRACT) && keys.size() > 1) {
      throw arguments.usage("--extract takes one field, not " + keys.size());
    }
    if (fields(arguments, Flag.SUM).size() > 1) {
      throw arguments.invalid(Flag.SUM, "one field");
    }
    if (command.has(Trait.TAKES_NUMBERS) && keys.size() > 1) {
      throw arguments.invalid(Flag.FIELD, "one field here");
    }
    arguments.exclude(Flag.BY, Flag.BUCKETS);
    return keys;
  }

  private static Filters filters(Arguments arguments, FormatOptions format) {
    // A bad pattern is refused before any work.
    for (Flag flag : List.of(Flag.GREP, Flag.VGREP, Flag.EXTRACT)) {
      for (String pattern : arguments.all(flag)) {
        new BytePattern(pattern, false);
      }
    }
    if (arguments.has(Flag.DAY) && format.syntax() != Syntax.LOG) {
      throw arguments.usage("--day needs --log; for a column, use --where 'FIELD=DATE'");
    }
    List<String> days = new ArrayList<>();
    for (String text : arguments.all(Flag.DAY)) {
      days.add(day(arguments, text));
    }
    days.sort(null);
    List<Condition> conditions = new ArrayList<>();
    for (String text : arguments.all(Flag.WHERE)) {
      Condition condition = Condition.parse(text);
      ConditionFilter.check(condition);
      // A log's hours have two digits.
      boolean shortHour =
          format.syntax() == Syntax.LOG
              && condition.field().equalsIgnoreCase("hour")
              && !condition.operator().takesPattern()
              && condition.value().matches("\\d");
      conditions.add(
          shortHour
              ? new Condition(condition.field(), condition.operator(), "0" + condition.value())
              : condition);
    }
    return new Filters(arguments.all(Flag.GREP), arguments.all(Flag.VGREP), days, conditions);
  }

  private static String encoding(Arguments arguments) {
    try {
      return arguments.has(Flag.ENCODING)
          ? Charset.forName(arguments.text(Flag.ENCODING)).name()
          : "";
    } catch (IllegalArgumentException unknown) {
      throw arguments.invalid(
          Flag.ENCODING, "a character set that Java knows, such as windows-1252, GBK or UTF-16LE");
    }
  }

  private static NumberStyle numberStyle(Arguments arguments) {
    if (!arguments.has(Flag.DECIMAL)) {
      return null;
    }
    return switch (arguments.text(Flag.DECIMAL)) {
      case "." -> NumberStyle.POINT;
      case "," -> NumberStyle.COMMA;
      default -> throw arguments.invalid(Flag.DECIMAL, ". or ,");
    };
  }

  private static Syntax syntax(Arguments arguments) {
    if (arguments.command == CommandSpec.MERGE) {
      return Syntax.TABLE;
    }
    if (arguments.has(Flag.CSV, Flag.RESPECT_QUOTES, Flag.ESCAPE)
        || takesRowsOfCsvFiles(arguments)) {
      return Syntax.CSV;
    }
    if (arguments.has(Flag.EACH)) {
      return Syntax.LIST;
    }
    if (arguments.has(Flag.LOG, Flag.LOG_FORMAT)) {
      return Syntax.LOG;
    }
    return arguments.has(Flag.TSV)
        ? Syntax.TSV
        : arguments.has(Flag.JSON) ? Syntax.JSON : Syntax.UNSTATED;
  }

  /** With no field to find, a file is read as lines, which would tear its quoted cells apart. */
  private static boolean takesRowsOfCsvFiles(Arguments arguments) {
    List<String> names = arguments.operands();
    boolean csv = arguments.has(Flag.WHOLE_ROWS) && !names.isEmpty();
    csv &= !arguments.has(Flag.FIELD, Flag.TSV, Flag.JSON, Flag.LOG, Flag.LOG_FORMAT);
    for (int index = 0; csv && index < (arguments.has(Flag.FIELD_B) ? 1 : names.size()); index++) {
      csv = names.get(index).matches("(?is).*\\.csv(\\.(gz|zst|bz2|xz|zip))?");
    }
    return csv;
  }

  private static int delimiter(Arguments arguments) {
    String text = arguments.text(Flag.DELIMITER);
    if (text == null) {
      return FormatOptions.NO_DELIMITER;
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
  private static String day(Arguments arguments, String text) {
    String[] parts = text.replace('/', '-').replace('.', '-').replace(' ', '-').split("-");
    if (parts.length == 1 && text.length() == 8) {
      parts = new String[] {text.substring(0, 4), text.substring(4, 6), text.substring(6)};
    }
    try {
      LocalDate date = parts.length == 3 ? date(parts) : null;
      if (date != null) {
        return date.toString();
      }
    } catch (NumberFormatException | DateTimeException e) {
      // Refused below, like any other spelling.
    }
    throw arguments.usage(
        "--day takes a date such as 2022-05-11 or 11/May/2022, not '" + text + "'");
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
