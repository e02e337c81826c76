package bigcount.command;

import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Totals.Outcome;
import bigcount.merge.MergeInput;
import bigcount.output.Destination;
import bigcount.rank.RankFinder;
import bigcount.rank.RankPasses;
import bigcount.source.Source;
import bigcount.table.WorkerContext;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * median and quantile. Interpolation is exact decimal arithmetic on the values as they print.
 *
 * @param labelled whether each value is printed behind its quantile
 * @param buckets 0, or the only counters that a process may use
 */
public record Quantiles(
    List<BigDecimal> quantiles,
    boolean labelled,
    boolean discrete,
    int buckets,
    Destination destination)
    implements Command {

  @Override
  public boolean rereadsInput() {
    return buckets > 0;
  }

  @Override
  public void check(List<Source> inputs) {
    destination.check();
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return buckets > 0
        ? new RankPasses(buckets, context.notes()).sink(context.writer())
        : context.counter();
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    long total = mergeInput.totals().get(Outcome.COUNTED);
    if (total == 0) {
      throw new Failure(
          "the input has no numbers, so it has no " + (labelled ? "quantiles" : "median"));
    }
    long[] ranks = ranks(total);
    BigDecimal[] values =
        buckets > 0
            ? new RankPasses(buckets, mergeInput.passes().notes()).advance(ranks, mergeInput)
            : RankFinder.find(ranks, mergeInput.merge());
    if (values == null) {
      return Result.ANOTHER_PASS;
    }
    List<List<String>> rows = new ArrayList<>();
    for (BigDecimal quantile : quantiles) {
      BigDecimal place = place(quantile, total);
      BigDecimal lower = values[Arrays.binarySearch(ranks, round(place, RoundingMode.FLOOR))];
      BigDecimal upper = values[Arrays.binarySearch(ranks, round(place, RoundingMode.CEILING))];
      BigDecimal fraction = place.subtract(place.setScale(0, RoundingMode.FLOOR));
      String value = plain(lower.add(upper.subtract(lower).multiply(fraction)));
      rows.add(labelled ? List.of(plain(quantile), value) : List.of(value));
    }
    destination.printFigures(
        labelled ? List.of("quantile", "value") : List.of("median"), rows, mergeInput.scratch());
    return Result.DONE;
  }

  /** Where the quantile lies among the sorted values, from 0. */
  private BigDecimal place(BigDecimal quantile, long total) {
    if (discrete) {
      long nearest = round(quantile.multiply(BigDecimal.valueOf(total)), RoundingMode.CEILING);
      return BigDecimal.valueOf(Math.max(0, nearest - 1));
    }
    return quantile.multiply(BigDecimal.valueOf(total - 1));
  }

  /** Sorted, and each once. */
  private long[] ranks(long total) {
    LongArrayList ranks = new LongArrayList();
    for (BigDecimal quantile : quantiles) {
      for (RoundingMode side : List.of(RoundingMode.FLOOR, RoundingMode.CEILING)) {
        long rank = round(place(quantile, total), side);
        if (!ranks.contains(rank)) {
          ranks.add(rank);
        }
      }
    }
    long[] sorted = ranks.toLongArray();
    Arrays.sort(sorted);
    return sorted;
  }

  private static long round(BigDecimal value, RoundingMode mode) {
    return value.setScale(0, mode).longValueExact();
  }

  private static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }
}
