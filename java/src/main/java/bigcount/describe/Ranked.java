package bigcount.describe;

import bigcount.base.ByteBuilder;
import bigcount.counting.GroupState;

/** The least, the greatest and the most frequent of some values, each in the form of one order. */
final class Ranked {
  final ByteBuilder least = new ByteBuilder(0);
  final ByteBuilder greatest = new ByteBuilder(0);
  final ByteBuilder top = new ByteBuilder(0);
  long topCount;
  long filled;
  long distinct;

  /** Takes a value that has not come before, with its count. */
  void add(byte[] bytes, int from, int to, long count) {
    filled += count;
    distinct++;
    GroupState.offer(least, false, bytes, from, to);
    GroupState.offer(greatest, true, bytes, from, to);
    offerTop(bytes, from, to, count);
  }

  private void offerTop(byte[] bytes, int from, int to, long count) {
    if (count > topCount) {
      topCount = count;
      top.resize(0);
    }
    if (count == topCount) {
      GroupState.offer(top, false, bytes, from, to);
    }
  }

  /** Takes those of another thread. */
  void add(Ranked other) {
    if (other.distinct > 0) {
      filled += other.filled;
      distinct += other.distinct;
      GroupState.offer(least, false, other.least.array(), 0, other.least.size());
      GroupState.offer(greatest, true, other.greatest.array(), 0, other.greatest.size());
      offerTop(other.top.array(), 0, other.top.size(), other.topCount);
    }
  }
}
