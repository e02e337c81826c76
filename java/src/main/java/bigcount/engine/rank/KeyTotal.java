package bigcount.engine.rank;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.engine.exchange.Order;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;

/** The sum of numeric keys, each as often as it occurs. */
public final class KeyTotal implements RowSink {
  private final ExactSum sum = new ExactSum();
  private final boolean looksForFractions;
  private boolean fractions;

  private KeyTotal(boolean looksForFractions) {
    this.looksForFractions = looksForFractions;
  }

  public static KeyTotal of(MergeInput input, boolean looksForFractions) {
    KeyTotal all = new KeyTotal(looksForFractions);
    for (KeyTotal part : input.run(Order.ANY, order -> new KeyTotal(looksForFractions))) {
      all.sum.add(part.sum.total());
      all.fractions |= part.fractions;
    }
    return all;
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      sum.addKey(batch, row);
      fractions |= looksForFractions && batch.hasFraction(row);
    }
  }

  /** Its first row is the sum. */
  public Vector asVector() {
    Vector vector = new Vector();
    vector.set(0, sum.total());
    return vector;
  }

  public boolean hasFractions() {
    return fractions;
  }
}
