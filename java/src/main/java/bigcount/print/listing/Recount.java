package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.Counter;
import java.util.function.Supplier;

/** Writes merged rows into a new count file, where each key then stands once. */
public record Recount(CountRange kept, Counter counter) implements RowSink {

  public static void run(MergeInput mergeInput, CountRange kept, Supplier<Counter> counters) {
    mergeInput.run(Order.ANY, outputOrder -> new Recount(kept, counters.get()));
  }

  /** The same input, with only the keys whose counts are in the range. */
  public static MergeInput only(CountRange kept, MergeInput mergeInput) {
    return mergeInput.again(
        mergeInput.merge().partitioning(), counter -> new Recount(kept, counter));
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
