package bigcount.command.describe;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.engine.table.GroupState;

/** The least, the greatest and the most frequent of some values, each in the form of one order. */
final class Ranked {
  final ByteBuilder least = new ByteBuilder(0);
  final ByteBuilder greatest = new ByteBuilder(0);
  final ByteBuilder top = new ByteBuilder(0);
  long topCount;
  long filled;
  long distinct;

  /** The first bytes of the three, which spare nearly every value a whole comparison. */
  private long leastHead = Long.MAX_VALUE;

  private long greatestHead = Long.MIN_VALUE;
  private long topHead;

  /** Takes a value that has not come before, with its count. */
  void add(byte[] bytes, int from, int to, long count) {
    filled += count;
    distinct++;
    long head = head(bytes, from, to);
    if (head <= leastHead
        || head >= greatestHead
        || count > topCount
        || count == topCount && head <= topHead) {
      offer(bytes, from, to, count);
    }
  }

  private void offer(byte[] bytes, int from, int to, long count) {
    GroupState.offer(least, false, bytes, from, to);
    GroupState.offer(greatest, true, bytes, from, to);
    if (count > topCount) {
      topCount = count;
      top.resize(0);
    }
    if (count == topCount) {
      GroupState.offer(top, false, bytes, from, to);
    }
    leastHead = head(least.array(), 0, least.size());
    greatestHead = head(greatest.array(), 0, greatest.size());
    topHead = head(top.array(), 0, top.size());
  }

  private static long head(byte[] bytes, int from, int to) {
    return Long.reverseBytes(
            Words.get(bytes, from) & Words.lowMask(Math.min(Long.BYTES, to - from)))
        ^ Long.MIN_VALUE;
  }

  /** Takes those of another thread. */
  void add(Ranked other) {
    if (other.distinct > 0) {
      filled += other.filled;
      distinct += other.distinct;
      offer(other.top.array(), 0, other.top.size(), other.topCount);
      offer(other.least.array(), 0, other.least.size(), 0);
      offer(other.greatest.array(), 0, other.greatest.size(), 0);
    }
  }
}
