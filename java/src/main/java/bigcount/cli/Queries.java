package bigcount.cli;

import bigcount.command.BuildIndex;
import bigcount.command.Command;
import bigcount.command.Distinct;
import bigcount.command.Listing;
import bigcount.command.Listing.Arrangement;
import bigcount.command.Listing.Rows;
import bigcount.command.Member;
import bigcount.command.Missing;
import bigcount.command.Quantiles;
import bigcount.command.Report;
import bigcount.command.Save;
import bigcount.command.Shard;
import bigcount.command.Top;
import bigcount.listing.CountRange;
import bigcount.merge.Join;
import bigcount.output.Destination;
import bigcount.output.Format;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds each command's query from its options. */
record Queries(Arguments arguments) {
  private static final int DEFAULT_ROWS = 10;
  private static final int MOST_BUCKETS = 1 << 20;
  private static final double DEFAULT_FALSE_POSITIVES = 0.0001;

  Command query() {
    return switch (arguments.command) {
      case COUNT, MERGE, WORKER -> table();
      case TOP -> new Top(rows(DEFAULT_ROWS), false, destination());
      case MODE -> new Top(Long.MAX_VALUE, true, destination());
      case DISTINCT -> new Distinct(destination());
      case UNIQ -> keys(countRange(), Join.ALL);
      case COMMON -> keys(CountRange.ANY, Join.COMMON);
      case DIFF -> keys(CountRange.ANY, Join.LEFT_ONLY);
      case SORT -> sort();
      case SHARD -> shard();
      case MEDIAN -> quantiles(List.of(BigDecimal.valueOf(5, 1)), false);
      case QUANTILE -> quantiles(quantileList(), true);
      case MISSING -> missing();
      case INDEX -> index();
      case MEMBER -> member();
      case REPORT -> report();
      case MAP, GEN -> throw new IllegalArgumentException(arguments.command + " counts nothing");
    };
  }

  private Destination destination() {
    Format format = Format.valueOf(arguments.choice(Flag.FORMAT, "tsv"));
    if (format != Format.TSV) {
      arguments.exclude(Flag.CHART, Flag.FORMAT);
    }
    return new Destination(arguments.output(), format, arguments.has(Flag.CHART));
  }

  private long rows(long otherwise) {
    return arguments.number(Flag.ROWS, 0, Long.MAX_VALUE, otherwise);
  }

  private Command table() {
    for (Flag save : List.of(Flag.SAVE, Flag.COUNT_FILE)) {
      if (arguments.has(save)) {
        arguments.exclude(save, Flag.OUTPUT, Flag.ROWS, Flag.ORDER, Flag.FORMAT, Flag.CHART);
        return new Save(arguments.binaryOutput(save));
      }
    }
    Arrangement arrangement = Arrangement.valueOf(arguments.choice(Flag.ORDER, "count"));
    if (arrangement != Arrangement.COUNT) {
      arguments.exclude(Flag.ROWS, Flag.ORDER);
    }
    if (arguments.has(Flag.ROWS)) {
      return new Top(rows(0), false, destination());
    }
    return new Listing(Rows.COUNTS, arrangement, CountRange.ANY, Join.ALL, destination());
  }

  private Command keys(CountRange range, Join join) {
    return new Listing(
        Rows.KEYS,
        Arrangement.valueOf(arguments.choice(Flag.ORDER, "key")),
        range,
        join,
        destination());
  }

  private CountRange countRange() {
    arguments.exclude(Flag.ONCE, Flag.REPEATED, Flag.TIMES);
    arguments.exclude(Flag.REPEATED, Flag.TIMES);
    if (arguments.has(Flag.ONCE) || arguments.has(Flag.TIMES)) {
      long times = arguments.number(Flag.TIMES, 1, Long.MAX_VALUE, 1);
      return new CountRange(times, times);
    }
    return arguments.has(Flag.REPEATED) ? new CountRange(2, Long.MAX_VALUE) : CountRange.ANY;
  }

  private Command sort() {
    Arrangement arrangement = arguments.has(Flag.REVERSE) ? Arrangement.REVERSE : Arrangement.KEY;
    return new Listing(Rows.REPEATS, arrangement, CountRange.ANY, Join.ALL, destination());
  }

  private Command shard() {
    arguments.require(Flag.SHARDS);
    arguments.require(Flag.FOLDER);
    return new Shard(
        (int) arguments.number(Flag.SHARDS, 1, Shard.MOST_SHARDS, 0), arguments.path(Flag.FOLDER));
  }

  private List<BigDecimal> quantileList() {
    arguments.require(Flag.QUANTILES);
    List<BigDecimal> quantiles = new ArrayList<>();
    for (String text : String.join(",", arguments.all(Flag.QUANTILES)).split(",", -1)) {
      quantiles.add(arguments.fraction(Flag.QUANTILES, text));
    }
    return quantiles;
  }

  private int buckets() {
    return (int) arguments.number(Flag.BUCKETS, 2, MOST_BUCKETS, 0);
  }

  private Command quantiles(List<BigDecimal> quantiles, boolean labelled) {
    return new Quantiles(
        quantiles, labelled, arguments.has(Flag.DISCRETE), buckets(), destination());
  }

  private Command missing() {
    arguments.exclude(Flag.ALL, Flag.ROWS, Flag.BUCKETS);
    long limit =
        arguments.has(Flag.ALL)
            ? Long.MAX_VALUE
            : arguments.number(Flag.ROWS, 1, Long.MAX_VALUE, 1);
    if (limit > 1) {
      arguments.exclude(Flag.BUCKETS, Flag.ROWS);
    }
    long[] range = arguments.range(0, 0xFFFFFFFFL);
    return new Missing(range[0], range[1], limit, buckets(), destination());
  }

  private Command index() {
    arguments.require(Flag.INDEX_FILE);
    double rate = arguments.has(Flag.BLOOM) ? DEFAULT_FALSE_POSITIVES : 0;
    if (arguments.has(Flag.FALSE_POSITIVES)) {
      if (!arguments.has(Flag.BLOOM)) {
        throw arguments.usage("--fp needs --bloom");
      }
      rate =
          arguments
              .fraction(Flag.FALSE_POSITIVES, arguments.text(Flag.FALSE_POSITIVES))
              .doubleValue();
      if (rate < 1e-9 || rate > 0.5) {
        throw arguments.invalid(Flag.FALSE_POSITIVES, "a rate from 0.000000001 to 0.5");
      }
    }
    return new BuildIndex(arguments.binaryOutput(Flag.INDEX_FILE), rate);
  }

  Member member() {
    if (arguments.operands().isEmpty()) {
      throw arguments.usage("member needs an index, made by bigcount index");
    }
    return new Member(
        Path.of(arguments.operands().get(0)), arguments.has(Flag.INVERT), destination());
  }

  private Command report() {
    arguments.require(Flag.FOLDER);
    return new Report(
        (int) arguments.number(Flag.ROWS, 1, Report.MOST_SHOWN, DEFAULT_ROWS),
        arguments.path(Flag.FOLDER));
  }
}
