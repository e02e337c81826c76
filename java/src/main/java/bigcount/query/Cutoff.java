package bigcount.query;

import bigcount.merge.Order;
import bigcount.merge.RowSink;
import bigcount.merge.Turn;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/** Where count's table ends: it has the rows above a count, and the first so many with it. */
final class Cutoff {
  private final long count;

  /** Only the thread whose turn it is touches this. */
  private long tiesLeft;

  private Cutoff(long count, long ties) {
    this.count = count;
    tiesLeft = ties;
  }

  static Cutoff none() {
    return new Cutoff(0, 0);
  }

  /** Takes a pass to see how many keys have each count. N records have under sqrt(2N) counts. */
  static Cutoff after(long rows, Evidence evidence) {
    Long2LongOpenHashMap keysByCount = new Long2LongOpenHashMap();
    RowSink tally =
        batch -> {
          synchronized (keysByCount) {
            for (int row = 0; row < batch.size; row++) {
              keysByCount.addTo(batch.count[row], 1);
            }
          }
        };
    evidence.merge().run(Order.ANY, turn -> tally);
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
  boolean admits(long rowCount, Turn turn) {
    if (rowCount != count) {
      return rowCount > count;
    }
    turn.await();
    return tiesLeft-- > 0;
  }
}
