package bigcount.engine.rank;

import bigcount.base.Batch;
import bigcount.engine.exchange.Order;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;

/** How many keys a merge has. */
public final class KeyCount implements RowSink {
  private long keys;

  private KeyCount() {}

  public static long of(MergeInput input) {
    return input.run(Order.ANY, order -> new KeyCount()).stream()
        .mapToLong(part -> part.keys)
        .sum();
  }

  @Override
  public void accept(Batch batch) {
    keys += batch.size;
  }

  @Override
  public boolean wantsSingles() {
    return false;
  }

  @Override
  public void omitSingles(long count) {
    keys += count;
  }
}
