package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.OutputOrder;
import bigcount.engine.merge.RowSink;
import java.util.List;

/** Where count's table ends: it has the rows above a count, and the first so many with it. */
public final class Cutoff {
  /** A pass tells counts apart by this many leading bits. */
  private static final int PRECISION = 11;

  /** How many keys have a count in each part of a range. Low parts hold a single count. */
  private record Tally(CountRange range, long[] keys) implements RowSink {

    @Override
    public long floor() {
      return range.least();
    }

    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        if (range.holds(batch.count[row])) {
          long offset = batch.count[row] - range.least();
          int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(offset) - PRECISION);
          keys[shift << PRECISION | (int) (offset >>> shift)]++;
        }
      }
    }
  }

  private final long count;

  /** Only the thread that has the earliest unfinished partition touches this. */
  private long tiesLeft;

  private Cutoff(long count, long ties) {
    this.count = count;
    tiesLeft = ties;
  }

  public static Cutoff none() {
    return new Cutoff(0, 0);
  }

  /**
   * Finds the count of the last row in fixed memory, since saved tables may give every key a count
   * of its own. That takes one pass if the count is at most 2,048, and one more for each 10 bits.
   */
  public static Cutoff after(long rows, MergeInput mergeInput) {
    return within(CountRange.ANY, rows, mergeInput);
  }

  private static Cutoff within(CountRange range, long rows, MergeInput mergeInput) {
    int parts = 64 - PRECISION + 1 << PRECISION;
    List<Tally> tallies = mergeInput.run(Order.ANY, order -> new Tally(range, new long[parts]));
    long left = rows;
    for (int part = parts - 1; part >= 0; part--) {
      long keys = 0;
      for (Tally tally : tallies) {
        keys += tally.keys[part];
      }
      if (keys > 0 && keys >= left) {
        int shift = part >>> PRECISION;
        long least = range.least() + ((long) (part & (1 << PRECISION) - 1) << shift);
        long most = least + Math.min((1L << shift) - 1, range.most() - least);
        return least == most
            ? new Cutoff(least, left)
            : within(new CountRange(least, most), left, mergeInput);
      }
      left -= keys;
    }
    return none();
  }

  /** The counts of the rows that may be admitted. */
  public CountRange counts() {
    return new CountRange(Math.max(1, count), Long.MAX_VALUE);
  }

  /** Rows must come in key order. */
  boolean admits(long rowCount, OutputOrder outputOrder) {
    if (rowCount != count) {
      return rowCount > count;
    }
    outputOrder.await();
    return tiesLeft-- > 0;
  }
}
