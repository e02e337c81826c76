package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.engine.exchange.Order;
import bigcount.engine.table.Counter;
import bigcount.query.CountRange;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Writes what a fold makes of merged rows into a new count file. */
public record Recount(long floor, UnaryOperator<Batch> fold, Counter counter) implements RowSink {
  /** Each key that is kept then stands once. */
  public static void run(MergeInput mergeInput, CountRange kept, Supplier<Counter> counters) {
    UnaryOperator<Batch> keeping =
        batch -> {
          for (int row = 0; row < batch.size; row++) {
            batch.kind[row] = kept.holds(batch.count[row]) ? batch.kind[row] : Batch.NONE;
          }
          return batch;
        };
    mergeInput.run(Order.ANY, turn -> new Recount(kept.least(), keeping, counters.get()));
  }

  @Override
  public void accept(Batch batch) {
    counter.accept(fold.apply(batch));
  }

  @Override
  public void finish() {
    counter.finish();
  }
}
