package bigcount.cli;

import bigcount.cli.Arguments.Given;
import bigcount.format.RecordFormat;
import bigcount.format.table.Dialect;
import bigcount.format.wrapper.Wrapper;
import bigcount.job.plan.StatedReadings;
import bigcount.query.KeySpec;
import bigcount.schema.Form;
import bigcount.schema.Reading;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.schema.Syntax;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads and checks the options that say how the inputs are written. */
final class ReadingOptions {
  /** All that B shares with A under --field-b, since these hold for any format. */
  private static final List<Flag> OF_ANY_FORMAT =
      List.of(Flag.TYPE, Flag.DECIMAL, Flag.DATE_ORDER, Flag.YEAR, Flag.ZONE, Flag.ENCODING);

  private static final int MOST_HEADER_ROWS = 100;

  private ReadingOptions() {}

  static StatedReadings read(Arguments arguments, KeySpec keys) {
    // With --rows, -f 0 asks for lines where the rows of a table would be kept whole.
    boolean lines =
        arguments.has(Flag.WHOLE_ROWS) && arguments.has(Flag.FIELD) && !keys.wantsFields();
    Reading usual = reading(arguments, lines);
    refuseWhatHasNoEffect(arguments, usual.form(), keys);
    Map<Integer, List<Given>> byInput = new TreeMap<>();
    if (arguments.has(Flag.FIELD_B)) {
      byInput.put(1, new ArrayList<>());
    }
    List<String> lists = arguments.all(Flag.INPUT);
    for (int section = 0; section < lists.size(); section++) {
      for (String number : lists.get(section).split(",", -1)) {
        int input = number.matches("[0-9]{1,7}") ? Integer.parseInt(number) - 1 : -1;
        if (input < 0) {
          throw arguments.usage(
              "--input takes the numbers of inputs, from 1, not '" + lists.get(section) + "'");
        }
        byInput.putIfAbsent(input, new ArrayList<>());
        byInput.get(input).addAll(arguments.ofInputs().get(section));
      }
    }
    List<Reading> own = new ArrayList<>();
    for (int input : byInput.keySet()) {
      boolean apart = input == 1 && arguments.has(Flag.FIELD_B);
      own.addAll(Collections.nCopies(input - own.size(), usual));
      own.add(reading(ownOptions(arguments, byInput.get(input), apart), lines && !apart));
    }
    return new StatedReadings(usual, own);
  }

  /** An input's own options, and for the other parts those of the job that are shared. */
  private static Arguments ownOptions(Arguments arguments, List<Given> own, boolean apart) {
    Set<Flag> stated = new HashSet<>();
    for (Given option : own) {
      stated.add(partOf(option.flag()));
    }
    for (Given option : arguments.options()) {
      boolean shared = !apart || OF_ANY_FORMAT.contains(option.flag());
      if (shared && !stated.contains(partOf(option.flag()))) {
        own.add(option);
      }
    }
    return new Arguments(arguments.command(), own, List.of(), arguments.operands());
  }

  /** One option stands for all that state the same part of a reading. */
  private static Flag partOf(Flag flag) {
    return switch (flag) {
      case TSV, LINES, BLANKS, JSON, JSON_RECORDS, LOG, LOG_FORMAT, LOGFMT, DELIMITER, ESCAPE ->
          Flag.CSV;
      case NO_HEADER, HEADER_ROWS -> Flag.HEADER;
      case TIME_FORMAT -> Flag.DATE_ORDER;
      default -> flag;
    };
  }

  private static Reading reading(Arguments arguments, boolean lines) {
    refuseConflicts(arguments);
    Syntax syntax = syntax(arguments);
    Form form =
        new Form(
            syntax == Syntax.OPEN && lines ? Syntax.LINES : syntax,
            syntax == Syntax.TSV ? '\t' : delimiter(arguments),
            arguments.has(Flag.ESCAPE),
            arguments.text(Flag.LOG_FORMAT),
            wrapper(arguments));
    boolean header = arguments.has(Flag.HEADER, Flag.REPEAT_HEADER, Flag.HEADER_ROWS);
    String records = arguments.text(Flag.JSON_RECORDS);
    if (records != null
        && (syntax != Syntax.JSON
            || header
            || arguments.has(Flag.UNWRAP)
            || form.isWrapped()
            || form.hasSeparator()
            || arguments.number(Flag.SKIP_LINES, 0, Integer.MAX_VALUE, 0) > 0)) {
      throw arguments.usage(
          "--records reads a JSON document, with no other format, header or wrapper");
    }
    return new Reading(
        form,
        arguments.has(Flag.UNWRAP),
        (int) arguments.number(Flag.SKIP_LINES, 0, Integer.MAX_VALUE, Reading.OPEN_LINES),
        header ? Header.PRESENT : arguments.has(Flag.NO_HEADER) ? Header.ABSENT : Header.OPEN,
        (int) arguments.number(Flag.HEADER_ROWS, 1, MOST_HEADER_ROWS, 0),
        Unnamed.valueOf(arguments.choice(Flag.UNNAMED, "open")),
        (int) arguments.number(Flag.FOOTER, 0, Integer.MAX_VALUE, Reading.OPEN_LINES),
        numberStyle(arguments),
        TimeOptions.read(arguments),
        records == null || records.startsWith(".") ? records : "." + records,
        encoding(arguments),
        types(arguments));
  }

  private static List<Reading.StatedType> types(Arguments arguments) {
    Map<String, Reading.StatedType> types = new LinkedHashMap<>();
    for (String text : arguments.all(Flag.TYPE)) {
      int sign = text.lastIndexOf('=');
      String name = text.substring(sign + 1).strip().toUpperCase(Locale.ROOT);
      if (sign < 1 || !List.of("TEXT", "NUMBER", "TIME", "DURATION", "ADDRESS").contains(name)) {
        throw arguments.usage(
            "--type takes FIELD=TYPE, where TYPE is text, number, time, duration or address, not '"
                + text
                + "'");
      }
      String field = text.substring(0, sign).strip();
      types.putIfAbsent(field, new Reading.StatedType(field, Type.valueOf(name)));
      if (types.get(field).type() != Type.valueOf(name)) {
        throw arguments.usage("--type gives the field '" + field + "' two types");
      }
    }
    return new ArrayList<>(types.values());
  }

  private static Wrapper wrapper(Arguments arguments) {
    List<String> names = Arguments.words(Wrapper.values());
    int index = names.indexOf(arguments.text(Flag.WRAPPER));
    if (index < 0 && arguments.has(Flag.WRAPPER)) {
      throw arguments.invalid(Flag.WRAPPER, "one of " + String.join(", ", names));
    }
    return index < 0 ? null : Wrapper.values()[index];
  }

  private static void refuseConflicts(Arguments arguments) {
    arguments.exclude(Flag.EACH, Flag.JSON, Flag.LOG, Flag.LOG_FORMAT, Flag.LOGFMT);
    arguments.exclude(Flag.EACH, Flag.ESCAPE, Flag.CSV, Flag.TSV, Flag.LINES, Flag.BLANKS);
    arguments.exclude(Flag.JSON, Flag.LOG, Flag.LOG_FORMAT, Flag.LOGFMT, Flag.HEADER);
    arguments.exclude(Flag.LOGFMT, Flag.LOG, Flag.LOG_FORMAT, Flag.HEADER);
    for (Flag flag : List.of(Flag.UNWRAP, Flag.WRAPPER)) {
      arguments.exclude(flag, Flag.EACH, Flag.CSV, Flag.TSV, Flag.DELIMITER, Flag.ESCAPE);
      arguments.exclude(flag, Flag.UNNAMED);
    }
    arguments.exclude(Flag.NO_HEADER, Flag.HEADER, Flag.HEADER_ROWS, Flag.UNNAMED);
    arguments.exclude(Flag.LINES, Flag.CSV, Flag.ESCAPE);
    for (Flag format : List.of(Flag.LOG, Flag.LOG_FORMAT, Flag.LOGFMT, Flag.JSON)) {
      arguments.exclude(format, Flag.TSV, Flag.LINES, Flag.BLANKS, Flag.UNNAMED, Flag.HEADER_ROWS);
      arguments.exclude(format, Flag.CSV, Flag.DELIMITER, Flag.ESCAPE);
    }
    arguments.exclude(Flag.TSV, Flag.CSV, Flag.DELIMITER, Flag.ESCAPE, Flag.BLANKS);
    arguments.exclude(Flag.BLANKS, Flag.CSV, Flag.DELIMITER, Flag.ESCAPE);
  }

  private static void refuseWhatHasNoEffect(Arguments arguments, Form form, KeySpec keys) {
    if (form.hasSeparator()
        && form.syntax() == Syntax.OPEN
        && !keys.wantsFields()
        && !arguments.has(Flag.WHOLE_ROWS)) {
      throw arguments.usage(
          arguments.command() == CommandSpec.MAP ? "-d needs --csv" : "-d needs -f or --each");
    }
    boolean byType =
        arguments.has(Flag.BY, Flag.TYPE)
            || !keys.tests().isEmpty()
            || !keys.others().all().isEmpty()
            || keys.others().every();
    if (arguments.has(Flag.DECIMAL)
        && !byType
        && keys.fields().stream().noneMatch(keys::readsNumber)) {
      throw arguments.usage("--decimal needs numbers to read, as under --numeric");
    }
    if (arguments.has(Flag.DECIMAL)
        && form.syntax() == Syntax.LIST
        && (!form.hasSeparator() || form.separator() == ',')) {
      throw arguments.usage(
          "a list of numbers with commas in them needs another separator; name it, as in -d ';'");
    }
  }

  private static Syntax syntax(Arguments arguments) {
    if (arguments.command() == CommandSpec.MERGE) {
      return Syntax.COUNTS;
    }
    // Of these options, only --lines goes with another, which then says more.
    Syntax syntax =
        arguments.has(Flag.LINES)
            ? Syntax.LINES
            : arguments.has(Flag.JSON_RECORDS) ? Syntax.JSON : Syntax.OPEN;
    for (Given option : arguments.options()) {
      syntax =
          switch (option.flag()) {
            case CSV, RESPECT_QUOTES, ESCAPE -> Syntax.CSV;
            case EACH -> Syntax.LIST;
            case LOG, LOG_FORMAT -> Syntax.LOG;
            case JSON, LOGFMT, TSV, BLANKS -> Syntax.valueOf(option.flag().name());
            default -> syntax;
          };
    }
    return syntax;
  }

  /** It may be given again in another spelling, as --explain does. */
  private static int delimiter(Arguments arguments) {
    int separator = RecordFormat.NO_SEPARATOR;
    for (String text : arguments.all(Flag.DELIMITER)) {
      int named = separatorNamed(arguments, text);
      if (separator != RecordFormat.NO_SEPARATOR && named != separator) {
        throw arguments.givenTwice(Flag.DELIMITER, arguments.all(Flag.DELIMITER).get(0), text);
      }
      separator = named;
    }
    return separator;
  }

  private static int separatorNamed(Arguments arguments, String text) {
    if (text.equals("\\t") || text.equalsIgnoreCase("tab")) {
      return '\t';
    }
    if (text.equals("\\0") || text.equals("none")) {
      return text.equals("none") ? Dialect.ONE_COLUMN : 0;
    }
    if (text.length() != 1 || text.charAt(0) > 0x7F || text.equals("\n") || text.equals("\r")) {
      throw arguments.invalid(Flag.DELIMITER, "one ASCII character other than a line end");
    }
    return text.charAt(0);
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
}
