package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.merge.Merge;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.merge.Turn;
import java.math.BigDecimal;
import java.util.List;

/**
 * Finds the values at given ranks. The totals of the workers' ranges are a histogram, so only the
 * ranges that hold a rank are ever read back.
 */
final class RankFinder {
  private final long[] ranks;
  private final BigDecimal[] values;
  private int found;
  private long passed;

  private RankFinder(long[] ranks) {
    this.ranks = ranks;
    values = new BigDecimal[ranks.length];
  }

  static BigDecimal[] find(long[] sortedRanks, Merge merge) {
    RankFinder finder = new RankFinder(sortedRanks);
    for (Partition partition : merge.partitions(Order.NUMERIC)) {
      if (finder.found == sortedRanks.length) {
        break;
      }
      long total = partition.total();
      if (total >= 0 && finder.passed + total <= sortedRanks[finder.found]) {
        finder.passed += total;
      } else {
        merge.run(List.of(partition), Order.NUMERIC, turn -> batch -> finder.scan(batch, turn));
      }
    }
    return finder.values;
  }

  private void scan(Batch batch, Turn turn) {
    turn.await();
    for (int row = 0; row < batch.size; row++) {
      passed += batch.count[row];
      while (ranks[found] < passed) {
        values[found] = Decimals.toBigDecimal(batch.kind[row], batch.number[row]);
        if (++found == ranks.length) {
          turn.stopAll();
        }
      }
    }
  }
}
