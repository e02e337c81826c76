package bigcount.cli;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads and checks the options that say how the inputs are written. */
final class ReadingOptions {
  /** Each list has the options for one part of a reading. An input's own replace the job's. */
  private static final List<List<Flag>> PARTS =
      List.of(
          List.of(
              Flag.CSV,
              Flag.TSV,
              Flag.LINES,
              Flag.BLANKS,
              Flag.JSON,
              Flag.LOG,
              Flag.LOG_FORMAT,
              Flag.LOGFMT,
              Flag.DELIMITER,
              Flag.ESCAPE),
          List.of(Flag.WRAPPER),
          List.of(Flag.UNWRAP),
          List.of(Flag.HEADER, Flag.NO_HEADER, Flag.HEADER_ROWS),
          List.of(Flag.SKIP_LINES),
          List.of(Flag.FOOTER),
          List.of(Flag.UNNAMED),
          List.of(Flag.TYPE),
          List.of(Flag.DECIMAL),
          List.of(Flag.DATE_ORDER, Flag.TIME_FORMAT),
          List.of(Flag.YEAR),
          List.of(Flag.ZONE),
          List.of(Flag.ENCODING));

  private static final int MOST_HEADER_ROWS = 100;

  private ReadingOptions() {}

  static StatedReadings read(Arguments arguments, KeySpec keys) {
    Map<Integer, List<Integer>> sectionsByInput = new TreeMap<>();
    List<String> lists = arguments.all(Flag.INPUT);
    for (int section = 0; section < lists.size(); section++) {
      for (int input : inputs(arguments, lists.get(section))) {
        sectionsByInput.putIfAbsent(input, new ArrayList<>());
        sectionsByInput.get(input).add(section);
      }
    }
    List<StatedReadings.Own> own = new ArrayList<>();
    if (arguments.has(Flag.FIELD_B)) {
      // B shares with A only what holds for any format.
      List<Integer> sections =
          sectionsByInput.containsKey(1) ? sectionsByInput.remove(1) : List.of();
      Arguments ofB =
          ownOptions(
              arguments,
              sections,
              List.of(
                  Flag.TYPE, Flag.DECIMAL, Flag.DATE_ORDER, Flag.YEAR, Flag.ZONE, Flag.ENCODING));
      own.add(new StatedReadings.Own(List.of(1), reading(ofB, false)));
    }
    Map<List<Integer>, List<Integer>> inputsBySections = new LinkedHashMap<>();
    for (Map.Entry<Integer, List<Integer>> input : sectionsByInput.entrySet()) {
      inputsBySections.putIfAbsent(input.getValue(), new ArrayList<>());
      inputsBySections.get(input.getValue()).add(input.getKey());
    }
    // With --rows, -f 0 asks for lines where the rows of a table would be kept whole.
    boolean lines =
        arguments.has(Flag.WHOLE_ROWS) && arguments.has(Flag.FIELD) && !keys.wantsFields();
    for (Map.Entry<List<Integer>, List<Integer>> some : inputsBySections.entrySet()) {
      Arguments theirs = ownOptions(arguments, some.getKey(), List.of(Flag.values()));
      own.add(new StatedReadings.Own(some.getValue(), reading(theirs, lines)));
    }
    Reading usual = reading(arguments, lines);
    refuseWhatHasNoEffect(arguments, usual.form(), keys);
    return new StatedReadings(usual, own);
  }

  private static List<Integer> inputs(Arguments arguments, String list) {
    List<Integer> inputs = new ArrayList<>();
    for (String number : list.split(",", -1)) {
      int input = number.matches("[0-9]{1,9}") ? Integer.parseInt(number) : 0;
      if (input < 1) {
        throw arguments.usage("--input takes the numbers of inputs, from 1, not '" + list + "'");
      }
      inputs.add(input - 1);
    }
    return inputs;
  }

  /**
   * The options behind some of the --input's, and for the other parts those of the job that are
   * shared.
   */
  private static Arguments ownOptions(
      Arguments arguments, List<Integer> sections, List<Flag> shared) {
    Map<Flag, List<String>> own = arguments.behindInputs(sections);
    for (List<Flag> part : PARTS) {
      boolean open = Collections.disjoint(part, own.keySet());
      for (Flag flag : part) {
        if (open && shared.contains(flag) && arguments.has(flag)) {
          own.put(flag, arguments.all(flag));
        }
      }
    }
    if (shared.contains(Flag.EACH) && arguments.has(Flag.EACH)) {
      own.put(Flag.EACH, List.of());
    }
    return arguments.withOptions(own);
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
      Reading.StatedType earlier =
          types.put(field, new Reading.StatedType(field, Type.valueOf(name)));
      if (earlier != null && earlier.type() != Type.valueOf(name)) {
        throw arguments.usage("--type gives the field '" + field + "' two types");
      }
    }
    return new ArrayList<>(types.values());
  }

  private static Wrapper wrapper(Arguments arguments) {
    Wrapper wrapper = null;
    List<String> labels = new ArrayList<>();
    for (Wrapper known : Wrapper.values()) {
      labels.add(known.label());
      wrapper = known.label().equals(arguments.text(Flag.WRAPPER)) ? known : wrapper;
    }
    if (wrapper == null && arguments.has(Flag.WRAPPER)) {
      throw arguments.invalid(Flag.WRAPPER, "one of " + String.join(", ", labels));
    }
    return wrapper;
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
    }
    for (Flag format :
        List.of(Flag.LOG, Flag.LOG_FORMAT, Flag.LOGFMT, Flag.JSON, Flag.TSV, Flag.BLANKS)) {
      arguments.exclude(format, Flag.CSV, Flag.DELIMITER, Flag.ESCAPE);
    }
    arguments.exclude(Flag.TSV, Flag.BLANKS);
  }

  private static void refuseWhatHasNoEffect(Arguments arguments, Form form, KeySpec keys) {
    if (form.hasSeparator()
        && form.syntax() == Syntax.OPEN
        && !keys.wantsFields()
        && !arguments.has(Flag.WHOLE_ROWS)) {
      throw arguments.usage(
          arguments.command == CommandSpec.MAP ? "-d needs --csv" : "-d needs -f or --each");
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
    if (arguments.command == CommandSpec.MERGE) {
      return Syntax.COUNTS;
    }
    if (arguments.has(Flag.CSV, Flag.RESPECT_QUOTES, Flag.ESCAPE)) {
      return Syntax.CSV;
    }
    if (arguments.has(Flag.EACH)) {
      return Syntax.LIST;
    }
    if (arguments.has(Flag.LOG, Flag.LOG_FORMAT, Flag.JSON)) {
      return arguments.has(Flag.JSON) ? Syntax.JSON : Syntax.LOG;
    }
    if (arguments.has(Flag.LOGFMT)) {
      return Syntax.LOGFMT;
    }
    if (arguments.has(Flag.TSV, Flag.BLANKS)) {
      return arguments.has(Flag.TSV) ? Syntax.TSV : Syntax.BLANKS;
    }
    return arguments.has(Flag.LINES) ? Syntax.LINES : Syntax.OPEN;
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
