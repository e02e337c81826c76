package bigcount.query;

import bigcount.base.Batch;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.merge.RowSink;
import bigcount.table.Counter;
import java.util.List;

/** Writes merged rows into a new count file, where each key then stands once. */
record Recount(CountRange range, Counter counter) implements RowSink {
  static void run(Evidence evidence, List<Partition> partitions, CountRange range, Bench bench) {
    evidence.merge().run(partitions, Order.ANY, turn -> new Recount(range, bench.counter()));
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (!range.holds(batch.count[row])) {
        batch.kind[row] = Batch.NONE;
      }
    }
    counter.accept(batch);
  }

  @Override
  public void finish() {
    counter.finish();
  }
}
