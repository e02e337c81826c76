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
    long keys = 0;
    for (KeyCount part : input.run(Order.ANY, order -> new KeyCount())) {
      keys += part.keys;
    }
    return keys;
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
