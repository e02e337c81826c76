package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.engine.exchange.Order;
import bigcount.engine.table.Counter;
import bigcount.query.CountRange;
import java.util.function.Supplier;

/** Writes merged rows into a new count file, where each key then stands once. */
public record Recount(CountRange kept, Counter counter) implements RowSink {

  public static void run(MergeInput mergeInput, CountRange kept, Supplier<Counter> counters) {
    mergeInput.run(Order.ANY, outputOrder -> new Recount(kept, counters.get()));
  }

  @Override
  public long floor() {
    return kept.least();
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (!kept.holds(batch.count[row])) {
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
