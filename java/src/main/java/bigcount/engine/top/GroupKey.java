package bigcount.engine.top;

import bigcount.base.Words;
import bigcount.engine.table.KeyHasher;

/** A group's bytes as the key of a map. One that only looks up can be moved from row to row. */
final class GroupKey {
  /** What a map's entry and its key take, beside the bytes. */
  static final int OVERHEAD = 120 + Words.SLACK;

  /** The seed is new in each run, so that no input can be made to collide. */
  private static final KeyHasher HASHER = new KeyHasher(System.nanoTime());

  byte[] bytes;
  private int from;
  int length;

  /** The bytes must have slack behind them. */
  GroupKey at(byte[] source, int start, int end) {
    bytes = source;
    from = start;
    length = end - start;
    return this;
  }

  GroupKey copy() {
    return new GroupKey().at(Words.padded(bytes, from, from + length), 0, length);
  }

  @Override
  public int hashCode() {
    return (int) HASHER.hash(bytes, from, length);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GroupKey key
        && length == key.length
        && Words.same(bytes, from, key.bytes, key.from, length);
  }
}
