package bigcount.index;

import bigcount.base.Batch;
import bigcount.base.KeySink;

/** Takes keys as an index holds them. What builds an index and what asks it must agree on that. */
public abstract class IndexKeySink implements KeySink {
  /** Null for an exact index, which holds the numbers themselves. */
  private final IndexKeys hasher;

  protected IndexKeySink(boolean bloom) {
    hasher = bloom ? new IndexKeys() : null;
  }

  /** Makes numbers of the text keys that an exact index can hold. */
  protected abstract void parse(Batch batch);

  protected abstract void acceptNumbers(Batch batch);

  @Override
  public final boolean wantsIntegers() {
    return hasher == null;
  }

  @Override
  public final boolean wantsJoinedFields() {
    return true;
  }

  @Override
  public final void accept(Batch batch) {
    if (hasher == null) {
      parse(batch);
    } else {
      hasher.toHashes(batch);
    }
    acceptNumbers(batch);
  }
}
