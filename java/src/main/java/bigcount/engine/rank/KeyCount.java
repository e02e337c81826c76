package bigcount.engine.rank;

import bigcount.base.Batch;
import bigcount.engine.exchange.Order;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;

/** How many keys a merge has. All threads add to one count, a batch at a time. */
public final class KeyCount implements RowSink {
  private long keys;

  private KeyCount() {}

  public static long of(MergeInput input) {
    KeyCount all = new KeyCount();
    input.run(Order.ANY, order -> all);
    return all.keys;
  }

  @Override
  public synchronized void accept(Batch batch) {
    keys += batch.size;
  }

  @Override
  public boolean wantsSingles() {
    return false;
  }

  @Override
  public synchronized void omitSingles(long count) {
    keys += count;
  }
}
