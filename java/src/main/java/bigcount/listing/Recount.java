package bigcount.listing;

import bigcount.base.Batch;
import bigcount.counting.Counter;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.RowSink;
import java.util.function.Supplier;

/** Writes merged rows into a new count file, where each key then stands once. */
public record Recount(Selection selection, Counter counter) implements RowSink {
  /** Which rows are written. */
  public interface Selection {
    /** No row with a lower count is kept. */
    long least();

    boolean keeps(Batch batch, int row);
  }

  public static void run(MergeInput mergeInput, Selection kept, Supplier<Counter> counters) {
    mergeInput.run(Order.ANY, outputOrder -> new Recount(kept, counters.get()));
  }

  /** The same input, with only the selected keys. */
  public static MergeInput only(Selection kept, MergeInput mergeInput) {
    return mergeInput.again(
        mergeInput.merge().partitioning(), counter -> new Recount(kept, counter));
  }

  @Override
  public long floor() {
    return selection.least();
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (!selection.keeps(batch, row)) {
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
