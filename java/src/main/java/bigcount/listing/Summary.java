package bigcount.listing;

import bigcount.base.Batch;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.merge.RowSink;
import java.util.List;

/** The totals of merged rows. */
public final class Summary implements RowSink {
  public long keys;
  public long total;
  public long highest;

  /** How many keys have the highest count. */
  public long ties;

  public static Summary of(MergeInput mergeInput) {
    return of(mergeInput, mergeInput.merge().partitions(Order.ANY));
  }

  public static Summary of(MergeInput mergeInput, List<Partition> partitions) {
    Summary whole = new Summary();
    for (Summary part :
        mergeInput.merge().run(partitions, Order.ANY, outputOrder -> new Summary())) {
      whole.add(part);
    }
    return whole;
  }

  @Override
  public void accept(Batch batch) {
    long sum = 0;
    for (int row = 0; row < batch.size; row++) {
      sum += batch.count[row];
      if (batch.count[row] >= highest) {
        note(batch.count[row], 1);
      }
    }
    keys += batch.size;
    total += sum;
  }

  @Override
  public boolean wantsSingles() {
    return false;
  }

  @Override
  public void omitSingles(long count) {
    keys += count;
    total += count;
    if (count > 0 && highest <= 1) {
      note(1, count);
    }
  }

  private void note(long count, long times) {
    ties = count == highest ? ties + times : times;
    highest = count;
  }

  void add(Summary other) {
    keys += other.keys;
    total += other.total;
    if (other.highest >= highest) {
      note(other.highest, other.ties);
    }
  }
}
