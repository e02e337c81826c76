package bigcount.engine.rank;

import bigcount.base.Batch;
import bigcount.base.Turns;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.merge.Merge;
import java.math.BigDecimal;
import java.util.List;

/**
 * Finds the values at given ranks. The totals of the workers' ranges are a histogram, so only the
 * ranges that hold a rank are ever read back.
 */
public final class RankFinder {
  private final long[] ranks;
  private final BigDecimal[] values;
  private int found;
  private long passed;

  private RankFinder(long[] ranks) {
    this.ranks = ranks;
    values = new BigDecimal[ranks.length];
  }

  public static FoundValues find(long total, long[] sortedRanks, Merge merge) {
    RankFinder finder = new RankFinder(sortedRanks);
    finder.search(merge.partitions(Order.NUMERIC), merge);
    return new FoundValues(total, sortedRanks, finder.values);
  }

  private void search(List<Partition> partitions, Merge merge) {
    for (Partition partition : partitions) {
      if (found == ranks.length) {
        return;
      }
      long total = partition.total();
      if (passed + total <= ranks[found]) {
        passed += total;
        continue;
      }
      List<Partition> halves = partition.halves();
      if (halves.isEmpty()) {
        merge.run(List.of(partition), Order.NUMERIC, new Turns(), turn -> rows -> scan(rows, turn));
      } else {
        search(halves, merge);
      }
    }
  }

  private void scan(Batch batch, OutputOrder outputOrder) {
    outputOrder.await();
    for (int row = 0; row < batch.size; row++) {
      passed += batch.count[row];
      while (ranks[found] < passed) {
        values[found] = batch.numberOf(row);
        if (++found == ranks.length) {
          outputOrder.stopAll();
        }
      }
    }
  }
}
