package bigcount.listing;

import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.OutputOrder;
import bigcount.merge.RowSink;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/** Where count's table ends: it has the rows above a count, and the first so many with it. */
public final class Cutoff {
  private final long count;

  /** Only the thread whose turn it is touches this. */
  private long tiesLeft;

  private Cutoff(long count, long ties) {
    this.count = count;
    tiesLeft = ties;
  }

  public static Cutoff none() {
    return new Cutoff(0, 0);
  }

  /** Takes a pass to see how many keys have each count. N records have under sqrt(2N) counts. */
  public static Cutoff after(long rows, MergeInput mergeInput) {
    Long2LongOpenHashMap keysByCount = new Long2LongOpenHashMap();
    RowSink tally =
        batch -> {
          synchronized (keysByCount) {
            for (int row = 0; row < batch.size; row++) {
              keysByCount.addTo(batch.count[row], 1);
            }
          }
        };
    mergeInput.merge().run(Order.ANY, outputOrder -> tally);
    long[] counts = keysByCount.keySet().toLongArray();
    Arrays.sort(counts);
    long left = rows;
    for (int index = counts.length - 1; index >= 0; index--) {
      if (keysByCount.get(counts[index]) >= left) {
        return new Cutoff(counts[index], left);
      }
      left -= keysByCount.get(counts[index]);
    }
    return none();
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
