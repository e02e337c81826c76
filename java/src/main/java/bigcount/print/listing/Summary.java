package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.RowSink;

/** How many keys a merge has. */
public final class Summary implements RowSink {
  public long keys;

  public static Summary of(MergeInput mergeInput) {
    Summary whole = new Summary();
    for (Summary part : mergeInput.run(Order.ANY, outputOrder -> new Summary())) {
      whole.keys += part.keys;
    }
    return whole;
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
