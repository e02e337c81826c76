package bigcount.engine.rank;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.engine.exchange.Order;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;

/** The sum of numeric keys, each as often as it occurs. */
public final class KeyTotal implements RowSink {
  public final ExactSum sum = new ExactSum();

  public boolean hasFractions;

  private KeyTotal() {}

  public static KeyTotal of(MergeInput input) {
    KeyTotal all = new KeyTotal();
    for (KeyTotal part : input.run(Order.ANY, order -> new KeyTotal())) {
      all.sum.add(part.sum.total());
      all.hasFractions |= part.hasFractions;
    }
    return all;
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      sum.addKey(batch, row);
      hasFractions |= batch.hasFraction(row);
    }
  }
}
