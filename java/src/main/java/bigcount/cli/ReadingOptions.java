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
record ReadingOptions(Arguments arguments) {
  /** All that B shares with A under --field-b, since these hold for any format. */
  private static final List<Flag> OF_ANY_FORMAT =
      List.of(Flag.TYPE, Flag.DECIMAL, Flag.DATE_ORDER, Flag.YEAR, Flag.ZONE, Flag.ENCODING);

  private static final Map<String, NumberStyle> MARKS =
      Map.of(".", NumberStyle.POINT, ",", NumberStyle.COMMA);

  private static final int MOST_HEADER_ROWS = 100;

  StatedReadings read(KeySpec keys) {
    // With --rows, -f 0 asks for lines where the rows of a table would be kept whole.
    boolean lines =
        arguments.has(Flag.WHOLE_ROWS) && arguments.has(Flag.FIELD) && !keys.wantsFields();
    Reading usual = reading(lines);
    refuseWhatHasNoEffect(usual.form(), keys);
    Map<Integer, List<Given>> byInput = new TreeMap<>();
    if (arguments.has(Flag.FIELD_B)) {
      byInput.put(1, new ArrayList<>());
    }
    for (List<Given> section : arguments.ofInputs()) {
      String list = section.get(0).value();
      for (String number : list.split(",", -1)) {
        int input = number.matches("[0-9]{1,7}") ? Integer.parseInt(number) - 1 : -1;
        if (input < 0) {
          throw arguments.usage("--input takes the numbers of inputs, from 1, not '" + list + "'");
        }
        byInput.computeIfAbsent(input, first -> new ArrayList<>()).addAll(section);
      }
    }
    List<Reading> own = new ArrayList<>();
    for (int input : byInput.keySet()) {
      boolean apart = input == 1 && arguments.has(Flag.FIELD_B);
      own.addAll(Collections.nCopies(input - own.size(), usual));
      own.add(ownOptions(byInput.get(input), apart).reading(lines && !apart));
    }
    return new StatedReadings(usual, own);
  }

  /** An input's own options, and for the other parts those of the job that are shared. */
  private ReadingOptions ownOptions(List<Given> own, boolean apart) {
    Set<Flag> stated = new HashSet<>();
    own.forEach(option -> stated.add(partOf(option.flag())));
    for (Given option : arguments.options()) {
      boolean shared = !apart || OF_ANY_FORMAT.contains(option.flag());
      if (shared && !stated.contains(partOf(option.flag()))) {
        own.add(option);
      }
    }
    return new ReadingOptions(new Arguments(arguments.command(), own, List.of(), List.of()));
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

  private Reading reading(boolean lines) {
    refuseConflicts();
    Syntax syntax = syntax();
    Form form =
        new Form(
            syntax == Syntax.OPEN && lines ? Syntax.LINES : syntax,
            syntax == Syntax.TSV ? '\t' : delimiter(),
            arguments.has(Flag.ESCAPE),
            arguments.text(Flag.LOG_FORMAT),
            wrapper());
    boolean header = arguments.has(Flag.HEADER, Flag.REPEAT_HEADER, Flag.HEADER_ROWS);
    String records = arguments.text(Flag.JSON_RECORDS);
    int skipped = (int) arguments.number(Flag.SKIP_LINES, 0, Integer.MAX_VALUE, Reading.OPEN_LINES);
    boolean framed = header || skipped > 0 || arguments.has(Flag.UNWRAP) || form.isWrapped();
    if (records != null && (syntax != Syntax.JSON || form.hasSeparator() || framed)) {
      throw arguments.usage(
          "--records reads a JSON document, with no other format, header or wrapper");
    }
    return new Reading(
        form,
        arguments.has(Flag.UNWRAP),
        skipped,
        header ? Header.PRESENT : arguments.has(Flag.NO_HEADER) ? Header.ABSENT : Header.OPEN,
        (int) arguments.number(Flag.HEADER_ROWS, 1, MOST_HEADER_ROWS, 0),
        Unnamed.valueOf(arguments.choice(Flag.UNNAMED, "open")),
        (int) arguments.number(Flag.FOOTER, 0, Integer.MAX_VALUE, Reading.OPEN_LINES),
        arguments.value(Flag.DECIMAL, null, ". or ,", MARKS::get),
        TimeOptions.read(arguments),
        records == null || records.startsWith(".") ? records : "." + records,
        encoding(),
        types());
  }

  private List<Reading.StatedType> types() {
    Map<String, Reading.StatedType> types = new LinkedHashMap<>();
    for (String text : arguments.all(Flag.TYPE)) {
      int sign = text.lastIndexOf('=');
      String name = text.substring(sign + 1).strip().toUpperCase(Locale.ROOT);
      if (sign < 1 || !List.of("TEXT", "NUMBER", "TIME", "DURATION", "ADDRESS").contains(name)) {
        String expected = "FIELD=TYPE, where TYPE is text, number, time, duration or address";
        throw arguments.usage("--type takes " + expected + ", not '" + text + "'");
      }
      String field = text.substring(0, sign).strip();
      types.putIfAbsent(field, new Reading.StatedType(field, Type.valueOf(name)));
      if (types.get(field).type() != Type.valueOf(name)) {
        throw arguments.usage("--type gives the field '" + field + "' two types");
      }
    }
    return new ArrayList<>(types.values());
  }

  private Wrapper wrapper() {
    List<String> names = Arguments.words(Wrapper.values());
    int index = names.indexOf(arguments.text(Flag.WRAPPER));
    if (index < 0 && arguments.has(Flag.WRAPPER)) {
      throw arguments.invalid(Flag.WRAPPER, "one of " + String.join(", ", names));
    }
    return index < 0 ? null : Wrapper.values()[index];
  }

  private void refuseConflicts() {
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

  private void refuseWhatHasNoEffect(Form form, KeySpec keys) {
    boolean cuts = keys.wantsFields() || arguments.has(Flag.WHOLE_ROWS);
    if (form.hasSeparator() && form.syntax() == Syntax.OPEN && !cuts) {
      throw arguments.usage(
          arguments.command() == CommandSpec.MAP ? "-d needs --csv" : "-d needs -f or --each");
    }
    if (!arguments.has(Flag.DECIMAL)) {
      return;
    }
    boolean byType =
        arguments.has(Flag.BY, Flag.TYPE) || !keys.tests().isEmpty() || keys.others().every();
    if (!byType
        && keys.others().all().isEmpty()
        && keys.fields().stream().noneMatch(keys::readsNumber)) {
      throw arguments.usage("--decimal needs numbers to read, as under --numeric");
    } else if (form.syntax() == Syntax.LIST && (!form.hasSeparator() || form.separator() == ',')) {
      throw arguments.usage(
          "a list of numbers with commas in them needs another separator; name it, as in -d ';'");
    }
  }

  private Syntax syntax() {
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

  private int delimiter() {
    String expected = "one ASCII character other than a line end";
    return arguments.value(
        Flag.DELIMITER, RecordFormat.NO_SEPARATOR, expected, ReadingOptions::separatorNamed);
  }

  private static Integer separatorNamed(String text) {
    return switch (text.equalsIgnoreCase("tab") ? "\\t" : text) {
      case "\\t" -> (int) '\t';
      case "\\0" -> 0;
      case "none" -> Dialect.ONE_COLUMN;
      case "\n", "\r" -> null;
      default -> text.length() == 1 && text.charAt(0) <= 0x7F ? text.codePointAt(0) : null;
    };
  }

  private String encoding() {
    String expected = "a character set that Java knows, such as windows-1252, GBK or UTF-16LE";
    return arguments.value(Flag.ENCODING, "", expected, name -> Charset.forName(name).name());
  }
}
