package bigcount.engine.top;

import bigcount.base.Batch;

/** A batch of just one row, whose key is text. */
public final class OneRow extends Batch {
  public OneRow() {
    kind[0] = TEXT;
    weighted = true;
    size = 1;
  }

  /** The key is the start of the bytes, which have slack. */
  public OneRow of(byte[] key, int length, long times) {
    bytes = key;
    to[0] = length;
    count[0] = times;
    return this;
  }
}
