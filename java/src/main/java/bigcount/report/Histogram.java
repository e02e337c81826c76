package bigcount.report;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.listing.Row;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.RowSink;
import bigcount.report.ReportPage.Bar;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Counts numeric keys in bins of a round width, for the report's page. */
public record Histogram(List<Bar> bars, BigDecimal width, boolean oneValueEach) {
  private static final int MOST_BINS = 130;

  /** The least and greatest key. */
  private static final class Extent implements RowSink {
    BigDecimal least;
    BigDecimal greatest;
    boolean decimals;

    @Override
    public synchronized void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        decimals |= batch.kind[row] == Batch.DECIMAL;
      }
      // Numbers come sorted within a batch.
      if (batch.size > 0) {
        BigDecimal first = Decimals.toBigDecimal(batch.kind[0], batch.number[0]);
        BigDecimal last =
            Decimals.toBigDecimal(batch.kind[batch.size - 1], batch.number[batch.size - 1]);
        least = least == null ? first : least.min(first);
        greatest = greatest == null ? last : greatest.max(last);
      }
    }
  }

  /** There must be at least one key. The bins that hold {@code modes} are marked. */
  public static Histogram of(MergeInput mergeInput, List<Row> modes) {
    Extent extent = new Extent();
    mergeInput.merge().run(Order.ANY, outputOrder -> extent);
    BigDecimal width = roundWidth(extent);
    BigDecimal start = extent.least.divide(width, 0, RoundingMode.FLOOR).multiply(width);
    long[] counts = new long[bin(extent.greatest, start, width) + 1];
    RowSink tally = batch -> add(batch, 0, batch.size, start, width, counts);
    mergeInput.merge().run(Order.ANY, outputOrder -> tally);
    boolean[] leads = new boolean[counts.length];
    for (Row mode : modes) {
      leads[bin(Decimals.toBigDecimal(mode.kind(), mode.number()), start, width)] = true;
    }
    List<Bar> bars = new ArrayList<>();
    for (int bin = 0; bin < counts.length; bin++) {
      bars.add(
          new Bar(
              label(start.add(width.multiply(BigDecimal.valueOf(bin)))), counts[bin], leads[bin]));
    }
    return new Histogram(bars, width, !extent.decimals && width.compareTo(BigDecimal.ONE) == 0);
  }

  public static String label(BigDecimal value) {
    String plain = value.stripTrailingZeros().toPlainString();
    return plain.length() <= 24 ? plain : value.stripTrailingZeros().toString();
  }

  private static BigDecimal roundWidth(Extent extent) {
    BigDecimal span = extent.greatest.subtract(extent.least);
    int exponent = span.precision() - span.scale() - 3;
    for (exponent = extent.decimals ? exponent : Math.max(0, exponent); ; exponent++) {
      for (int factor : new int[] {1, 2, 5}) {
        BigDecimal width = BigDecimal.valueOf(factor).scaleByPowerOfTen(exponent);
        if (width.multiply(BigDecimal.valueOf(MOST_BINS)).compareTo(span) > 0) {
          return width;
        }
      }
    }
  }

  private static int bin(BigDecimal value, BigDecimal start, BigDecimal width) {
    return value.subtract(start).divide(width, 0, RoundingMode.FLOOR).intValue();
  }

  /** Rows are sorted, so exact arithmetic is needed only at the ends of a stretch in one bin. */
  private static void add(
      Batch batch, int from, int to, BigDecimal start, BigDecimal width, long[] counts) {
    if (from == to) {
      return;
    }
    int first = bin(Decimals.toBigDecimal(batch.kind[from], batch.number[from]), start, width);
    if (first
        != bin(Decimals.toBigDecimal(batch.kind[to - 1], batch.number[to - 1]), start, width)) {
      add(batch, from, from + to >>> 1, start, width, counts);
      add(batch, from + to >>> 1, to, start, width, counts);
      return;
    }
    synchronized (counts) {
      for (int row = from; row < to; row++) {
        counts[first] += batch.count[row];
      }
    }
  }
}
