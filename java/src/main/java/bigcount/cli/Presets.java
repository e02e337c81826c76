package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.count.Aggregating;
import bigcount.command.count.Counting;
import bigcount.command.describe.Describe;
import bigcount.command.join.JoinRows;
import bigcount.command.rows.ListRows;
import bigcount.command.save.AddTo;
import bigcount.command.save.Save;
import bigcount.engine.join.RowRule;
import bigcount.io.countfile.RunningTotal;
import bigcount.print.Destination;
import bigcount.query.CountRange;
import bigcount.query.Figures;
import bigcount.query.Join;
import bigcount.query.Measure;
import bigcount.query.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Turns the options of a counting command into what it asks. */
record Presets(Arguments arguments) {
  static final int DEFAULT_ROWS = 10;
  private static final int MOST_BUCKETS = 1 << 20;
  private static final Query COUNTS = Query.of(Query.Rows.COUNTS).orderedBy(Query.Order.WEIGHT);

  Command command() {
    return switch (arguments.command()) {
      case COUNT, WORKER, MERGE -> count();
      case TOP -> counting(limited(COUNTS.limitedTo(DEFAULT_ROWS, false), Flag.ROWS));
      case MODE -> counting(COUNTS.limitedTo(Query.NO_LIMIT, true));
      case DISTINCT -> distinct();
      case UNIQ -> uniq();
      case SORT -> sort();
      case FILTER -> records(Query.Order.NONE, Flag.ROWS);
      case SHUFFLE -> records(Query.Order.RANDOM, Flag.DRAW);
      case COMMON -> chosen(RowRule.Kind.IN_B, CountRange.ANY);
      case DIFF -> chosen(RowRule.Kind.NOT_IN_B, CountRange.ANY);
      case COMPARE -> compare();
      case MEDIAN, QUANTILE -> quantiles();
      case STATS -> stats();
      case GROUP -> group();
      case JOIN -> ToolOptions.join(arguments);
      case SHARD -> ToolOptions.shard(arguments);
      case DESCRIBE -> new Describe(OutputOptions.table(arguments));
      case MISSING -> ToolOptions.missing(arguments);
      case INDEX -> ToolOptions.index(arguments);
      case MEMBER -> ToolOptions.member(arguments);
      case MAP -> ToolOptions.map(arguments);
      case REPORT -> ToolOptions.report(arguments);
      case GEN -> throw new IllegalArgumentException("gen reads no input");
    };
  }

  private Command counting(Query query) {
    return new Counting(
        query.withShares(arguments.has(Flag.CHART)), OutputOptions.destination(arguments));
  }

  /** The query keeps its own limit unless the option is given. */
  private Query limited(Query query, Flag limit) {
    return query.limitedTo(arguments.number(limit, 0, Long.MAX_VALUE, query.limit()), false);
  }

  /** What --order names. */
  private Query.Order order(String otherwise) {
    String word = arguments.choice(Flag.ORDER, otherwise);
    return word.equals("COUNT") ? Query.Order.WEIGHT : Query.Order.valueOf(word);
  }

  static int buckets(Arguments arguments) {
    return (int) arguments.number(Flag.BUCKETS, 2, MOST_BUCKETS, 0);
  }

  private Command count() {
    if (arguments.has(Flag.ADD_TO)) {
      arguments.exclude(
          Flag.ADD_TO, Flag.SAVE, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART, Flag.RESUME);
      if (arguments.namesStandardOutput(Flag.ADD_TO)) {
        throw arguments.invalid(Flag.ADD_TO, "the name of a file");
      }
      RunningTotal.Alike alike = RunningTotal.Alike.valueOf(arguments.choice(Flag.ALIKE, "ask"));
      return new AddTo(new RunningTotal(arguments.path(Flag.ADD_TO), alike, null));
    }
    arguments.requireFor(Flag.ALIKE, Flag.ADD_TO);
    for (Flag save : List.of(Flag.SAVE, Flag.COUNT_FILE)) {
      if (arguments.has(save)) {
        arguments.exclude(save, Flag.OUTPUT, Flag.ROWS, Flag.ORDER, Flag.FORMAT, Flag.CHART);
        return new Save(arguments.binaryOutput(save));
      }
    }
    Query.Order arrangement = order("count");
    if (arrangement != Query.Order.WEIGHT) {
      arguments.exclude(Flag.ROWS, Flag.ORDER);
    }
    return counting(limited(COUNTS.orderedBy(arrangement), Flag.ROWS));
  }

  private Command uniq() {
    arguments.exclude(Flag.ONCE, Flag.REPEATED, Flag.TIMES);
    arguments.exclude(Flag.REPEATED, Flag.TIMES);
    long times = arguments.number(Flag.TIMES, 1, Long.MAX_VALUE, 1);
    arguments.exclude(Flag.LAST, Flag.ONCE, Flag.REPEATED, Flag.TIMES);
    arguments.requireFor(Flag.LAST, Flag.WHOLE_ROWS);
    if (arguments.has(Flag.ONCE, Flag.TIMES)) {
      return chosen(RowRule.Kind.TIMES, new CountRange(times, times));
    }
    if (arguments.has(Flag.REPEATED)) {
      return chosen(RowRule.Kind.REPEATED, new CountRange(2, Long.MAX_VALUE));
    }
    RowRule.Kind kind = arguments.has(Flag.LAST) ? RowRule.Kind.LAST : RowRule.Kind.FIRST;
    return chosen(kind, CountRange.ANY);
  }

  /** The keys that a rule and their counts choose, or under --rows their records. */
  private Command chosen(RowRule.Kind kind, CountRange counts) {
    RowRule rule = new RowRule(kind, counts.least());
    if (arguments.has(Flag.WHOLE_ROWS)) {
      return new JoinRows(
          rule, arguments.has(Flag.NUMERIC), null, OutputOptions.records(arguments));
    }
    Query keys = Query.of(Query.Rows.KEYS).joining(rule.join()).having(counts);
    return counting(keys.orderedBy(order("key")));
  }

  private Command sort() {
    long turned = descendingFields();
    // If all fields fall, the merge can simply run backwards.
    boolean all = turned != 0 && Long.bitCount(turned) == arguments.fields(Flag.FIELD).size();
    Query.Order order =
        arguments.has(Flag.REVERSE) != all ? Query.Order.KEY_DESCENDING : Query.Order.KEY;
    Query.Rows rows = arguments.has(Flag.WHOLE_ROWS) ? Query.Rows.RECORDS : Query.Rows.REPEATS;
    Query sorted = limited(Query.of(rows).orderedBy(order).turning(all ? 0 : turned), Flag.LIMIT);
    return arguments.has(Flag.WHOLE_ROWS)
        ? new ListRows(sorted, 0, List.of(), OutputOptions.records(arguments))
        : counting(sorted);
  }

  /** A bit for each field of the key that --desc names. */
  private long descendingFields() {
    List<String> keys = arguments.fields(Flag.FIELD);
    long bits = 0;
    for (String field : arguments.fields(Flag.DESCENDING)) {
      int index = keys.indexOf(field);
      if (index < 0 || index >= Long.SIZE - 1) {
        throw arguments.invalid(
            Flag.DESCENDING,
            index < 0 ? "fields of the key, as -f writes them" : "only the key's first 63 fields");
      }
      bits |= 1L << index;
    }
    return bits;
  }

  private Command records(Query.Order order, Flag limit) {
    arguments.requireFor(Flag.BY, Flag.DRAW);
    Query records = limited(Query.of(Query.Rows.RECORDS).orderedBy(order), limit);
    long fresh = ThreadLocalRandom.current().nextLong();
    long seed = arguments.number(Flag.SHUFFLE_SEED, Long.MIN_VALUE, Long.MAX_VALUE, fresh);
    return new ListRows(
        records, seed, arguments.fields(Flag.TAKE_OWN), OutputOptions.destination(arguments));
  }

  private Command compare() {
    arguments.exclude(Flag.FIELD_B, Flag.SUM);
    Query changes = Query.of(Query.Rows.KEYS).joining(Join.EITHER).orderedBy(Query.Order.WEIGHT);
    return new Counting(
        limited(changes, Flag.ROWS).withShares(arguments.has(Flag.CHART)),
        OutputOptions.figures(arguments));
  }

  private Command quantiles() {
    boolean labelled = arguments.command() == CommandSpec.QUANTILE;
    if (labelled) {
      arguments.require(Flag.QUANTILES);
    }
    String list = labelled ? String.join(",", arguments.all(Flag.QUANTILES)) : "0.5";
    Measure.Kind kind =
        arguments.has(Flag.DISCRETE) ? Measure.Kind.NEAREST_RANK : Measure.Kind.QUANTILE;
    List<Measure> measures = new ArrayList<>();
    for (String text : list.split(",", -1)) {
      measures.add(
          new Measure(kind, "median", null, arguments.fraction(Flag.QUANTILES, text), null));
    }
    Figures figures = Figures.of(labelled ? Figures.Form.ROW_EACH : Figures.Form.BARE, measures);
    return new Aggregating(
        Query.of(Query.Rows.NUMBERS, figures).withCounters(buckets(arguments)),
        OutputOptions.figures(arguments));
  }

  private Command distinct() {
    Figures figures = Figures.of(Figures.Form.BARE, List.of(Measure.ofKeys(Measure.Kind.DISTINCT)));
    return new Aggregating(Query.of(Query.Rows.COUNTS, figures), OutputOptions.figures(arguments));
  }

  private Command stats() {
    List<Measure> measures =
        List.of(
            Measure.ofKeys(Measure.Kind.COUNT),
            Measure.ofKeys(Measure.Kind.SUM),
            Measure.ofKeys("min", 0),
            Measure.ofKeys(Measure.Kind.MEAN),
            Measure.ofKeys("median", 50),
            Measure.ofKeys("p90", 90),
            Measure.ofKeys("p99", 99),
            Measure.ofKeys("max", 100));
    return new Aggregating(
        Query.of(Query.Rows.NUMBERS, Figures.of(Figures.Form.HEADED, measures)),
        OutputOptions.table(arguments));
  }

  private Command group() {
    Figures figures = new TableColumns(arguments).figures;
    Query query = limited(Query.of(Query.Rows.FIELDS, figures), Flag.ROWS);
    Destination destination = OutputOptions.table(arguments);
    return new Aggregating(query, destination.chart() ? destination.asTable() : destination);
  }
}
