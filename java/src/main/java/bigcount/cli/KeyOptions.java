package bigcount.cli;

import bigcount.base.ByteBuilder;
import bigcount.command.Command;
import bigcount.command.join.JoinRows;
import bigcount.command.rows.ListRows;
import bigcount.format.Tolerance;
import bigcount.query.Condition;
import bigcount.query.Expression;
import bigcount.query.ExpressionParser;
import bigcount.query.Field;
import bigcount.query.Filters;
import bigcount.query.KeySpec;
import bigcount.query.Let;
import bigcount.query.MadeFields;
import bigcount.query.Measure;
import bigcount.query.OtherFields;
import bigcount.query.step.Steps;
import bigcount.value.key.KeyShape;
import bigcount.value.pattern.BytePattern;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimePrecision;
import bigcount.value.time.TimeStyle;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Reads and checks the options that choose the key. */
record KeyOptions(Arguments arguments, Command command) {

  KeySpec read() {
    arguments.exclude(Flag.EACH, Flag.KEEP_EMPTY);
    boolean log = arguments.has(Flag.LOG, Flag.LOG_FORMAT);
    List<String> keys = keys(log);
    Filters filters = filters(log);
    arguments.exclude(Flag.EXTRACT, Flag.EXTRACT_ALL);
    Flag extracting = arguments.has(Flag.EXTRACT) ? Flag.EXTRACT : Flag.EXTRACT_ALL;
    String pattern = arguments.text(extracting);
    String extract = null;
    String selection = KeyShape.selectionOf(keys);
    if (pattern != null) {
      if (keys.size() > 1) {
        throw arguments.usage(extracting.longForm() + " takes one field, not " + keys.size());
      }
      extract =
          extracting == Flag.EXTRACT ? Steps.captured("", pattern) : Steps.everyMatch(pattern);
      selection += (" " + extracting.longForm() + " " + pattern).stripTrailing();
    }
    MadeFields made = new MeasureOptions(arguments).made;
    String zone = arguments.has(Flag.ZONE) ? " --tz " + TimeOptions.zone(arguments) : "";
    KeyShape shape =
        new KeyShape(
            arguments.fields(Flag.BY),
            keys,
            arguments.has(Flag.SUM) ? arguments.fields(Flag.SUM).get(0) : null,
            command.query().takesNumbers() || arguments.has(Flag.NUMERIC, Flag.SORT_NUMERIC),
            arguments.has(Flag.IGNORE_CASE),
            arguments.has(Flag.TRIM),
            (selection + made.asOptions() + zone).strip(),
            filters.asOptions(),
            KeyShape.Origin.PLAIN,
            false);
    boolean keepEmpty =
        arguments.has(Flag.KEEP_EMPTY)
            || arguments.command() == CommandSpec.SORT
            || arguments.command() == CommandSpec.SHARD
            || arguments.command() == CommandSpec.SHUFFLE && !arguments.has(Flag.DRAW);
    Tolerance tolerance = new Tolerance(keepEmpty, arguments.has(Flag.SKIP_BAD));
    OtherFields others = otherFields();
    KeySpec spec = new KeySpec(shape, extract, made, filters, others, tolerance, rows());
    if (arguments.has(Flag.EXPLAIN) && !command.query().joins()) {
      spec = spec.withOthers(others.withTexts(made.lets().stream().map(Let::name).toList()));
    }
    for (Field field : spec.fields()) {
      if (field.typed().isBlank()) {
        throw arguments.usage("'' is no field; give a name, a number from 1, or -1 for the last");
      }
    }
    if (spec.wantsFields() && arguments.has(Flag.EACH)) {
      throw arguments.usage("a value in a list has no fields; it is field 0");
    }
    if (command.query().keepsRecords() && spec.countsItems()) {
      throw arguments.usage(
          "a record that is printed whole needs one key, but :each, :words, :ngrams and --extract-all give many; steps work in --where");
    }
    // Records that are only counted are still a table's rows, as under --rows, and its header is
    // none.
    boolean onlyCounted = command.query().readsFields() && !spec.wantsFields();
    return onlyCounted
        ? new KeySpec(shape, extract, made, filters, spec.others(), tolerance, KeySpec.Rows.CHOSEN)
        : spec;
  }

  /** What the command reads of a record beside its key. */
  private OtherFields otherFields() {
    return switch (arguments.command()) {
      case GROUP -> Measure.fieldsOf(command.query().figures().measures());
      case DESCRIBE -> OtherFields.EVERY;
      default -> OtherFields.NONE;
    };
  }

  private KeySpec.Rows rows() {
    if (!(command instanceof ListRows || command instanceof JoinRows)) {
      return KeySpec.Rows.UNUSED;
    }
    if (command.query().sortsRecords()) {
      return KeySpec.Rows.SORTED;
    }
    return !command.query().joins() ? KeySpec.Rows.CHOSEN : KeySpec.Rows.MATCHED;
  }

  /** Empty without --field-b. */
  List<String> fieldsOfB(KeySpec ofA) {
    List<String> fields = arguments.fields(Flag.FIELD_B);
    int count = ofA.shape().keys().size();
    if (!fields.isEmpty() && (fields.size() != count || fields.contains(""))) {
      throw arguments.invalid(
          Flag.FIELD_B, (count == 1 ? "one field" : count + " fields") + ", as A's key has");
    }
    return fields;
  }

  private List<String> keys(boolean log) {
    boolean byClient = log && arguments.command().flags().contains(Flag.FIELD);
    List<String> usual = List.of(byClient ? "ip" : KeyShape.WHOLE_RECORD);
    List<String> keys = arguments.has(Flag.FIELD) ? arguments.fields(Flag.FIELD) : usual;
    if (arguments.fields(Flag.SUM).size() > 1) {
      throw arguments.invalid(Flag.SUM, "one field");
    }
    if (command.query().takesNumbers() && keys.size() > 1) {
      throw arguments.invalid(Flag.FIELD, "one field here");
    }
    arguments.exclude(Flag.BY, Flag.BUCKETS);
    return keys;
  }

  private Filters filters(boolean log) {
    // A bad pattern is refused before any work.
    for (Flag flag : List.of(Flag.GREP, Flag.VGREP, Flag.EXTRACT, Flag.EXTRACT_ALL)) {
      for (String pattern : arguments.all(flag)) {
        new BytePattern(pattern, false);
      }
    }
    if (arguments.has(Flag.DAY) && !log) {
      throw arguments.usage("--day needs --log; for a column, use --where 'FIELD=DATE'");
    }
    List<String> days = new ArrayList<>();
    for (String text : arguments.all(Flag.DAY)) {
      days.add(day(text));
    }
    days.sort(null);
    List<Expression> conditions = new ArrayList<>();
    for (String text : arguments.all(Flag.WHERE)) {
      Expression test = new ExpressionParser("--where", text, List.of()).test();
      conditions.add(log && test instanceof Condition alone ? withFullHour(alone) : test);
    }
    return new Filters(arguments.all(Flag.GREP), arguments.all(Flag.VGREP), days, conditions);
  }

  /** Saved counts know a test of a log's hour by two digits. */
  private static Condition withFullHour(Condition condition) {
    boolean shortHour =
        condition.field().equalsIgnoreCase("hour")
            && !condition.operator().takesPattern()
            && condition.value().matches("\\d");
    return shortHour
        ? new Condition(condition.field(), condition.operator(), "0" + condition.value())
        : condition;
  }

  /** Takes a date that reads in only one way; 05/11/2022 could be either of two days. */
  private String day(String text) {
    TimeParser parser = new TimeParser(TimeStyle.OPEN);
    ByteBuilder bytes = new ByteBuilder(0).add(text);
    if (!parser.parse(bytes.array(), 0, bytes.size())
        || !parser.time.hasYear
        || !parser.time.tells(TimePrecision.DAY)
        || parser.time.tells(TimePrecision.HOUR)) {
      throw arguments.usage(
          "--day takes a date such as 2022-05-11 or 11/May/2022, not '" + text + "'");
    }
    return LocalDate.ofEpochDay(parser.time.epochDay()).toString();
  }
}
