package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.engine.exchange.Order;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.top.OneRow;
import java.math.BigDecimal;
import java.util.List;

/** Counts numeric keys in bins of a round width. {@code leads} marks those of the answer. */
public record Histogram(Bins bins, long[] counts, boolean[] leads) {
  /** The least and greatest key. */
  private static final class Extent implements RowSink {
    BigDecimal least;
    BigDecimal greatest;
    boolean fractions;

    @Override
    public synchronized void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        boolean text = batch.kind[row] == Batch.TEXT;
        fractions |= batch.hasFraction(row);
        // Longs and doubles come sorted within a batch.
        if (text || row == 0 || row == batch.size - 1) {
          BigDecimal value = batch.numberOf(row);
          least = least == null ? value : least.min(value);
          greatest = greatest == null ? value : greatest.max(value);
        }
      }
    }
  }

  /** There must be at least one key. The bins that hold {@code modes} are marked. */
  static Histogram of(MergeInput mergeInput, List<Leader> modes, int mostBins) {
    Extent extent = new Extent();
    mergeInput.run(Order.ANY, outputOrder -> extent);
    Bins bins = Bins.of(extent.least, extent.greatest, extent.fractions, mostBins);
    boolean[] leads = new boolean[bins.count()];
    OneRow row = new OneRow();
    for (Leader mode : modes) {
      leads[bins.indexOf(mode.in(row).numberOf(0))] = true;
    }
    return new Histogram(bins, count(mergeInput, bins), leads);
  }

  /** How many of the numeric keys lie in each range. */
  public static long[] count(MergeInput mergeInput, Scale scale) {
    long[] counts = new long[scale.count()];
    RowSink tally = batch -> add(batch, 0, batch.size, scale, counts);
    mergeInput.run(Order.ANY, outputOrder -> tally);
    return counts;
  }

  static String label(BigDecimal value) {
    String plain = Decimals.plain(value);
    return plain.length() <= 24 ? plain : value.stripTrailingZeros().toString();
  }

  /** Where rows are sorted, exact arithmetic is needed only at the ends of a stretch in one bin. */
  private static void add(Batch batch, int from, int to, Scale bins, long[] counts) {
    if (from == to) {
      return;
    }
    int first = bins.indexOf(batch.numberOf(from));
    if (to - from > 1
        && (batch.kind[from] == Batch.TEXT || first != bins.indexOf(batch.numberOf(to - 1)))) {
      add(batch, from, from + to >>> 1, bins, counts);
      add(batch, from + to >>> 1, to, bins, counts);
      return;
    }
    synchronized (counts) {
      for (int row = from; row < to; row++) {
        counts[first] += batch.count[row];
      }
    }
  }
}
