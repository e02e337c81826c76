package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a key's range among sorted splitters by comparing longs, however long a prefix they share.
 */
final class SplitterTree {
  private static final long BELOW = -1;

  private static final long ABOVE = 1L << 60;

  /** Where in a key this node starts to look. */
  private final int depth;

  /** What all of this node's splitters have from there on. */
  private final ByteBuilder shared;

  private final long[] prefixes;

  /** The number of the first splitter with each prefix, and then one past the node's last. */
  private final int[] starts;

  private final SplitterTree[] children;

  static SplitterTree of(Partitioning ranges) {
    return new SplitterTree(ranges.sharedStart(), ranges.splitters(), 0, ranges.count() - 1, 0);
  }

  /**
   * Every splitter lacks the {@code start}, which only the root compares. A node's splitters agree
   * in the first {@code known} bytes.
   */
  private SplitterTree(byte[] start, List<byte[]> splitters, int from, int to, int known) {
    byte[] first = splitters.get(from);
    byte[] last = splitters.get(to - 1);
    int differing = Arrays.mismatch(first, last);
    int next = differing < 0 ? first.length : differing;
    depth = known == 0 ? 0 : start.length + known;
    shared = new ByteBuilder(0).add(known == 0 ? start : new byte[0]).add(first, known, next);

    long[] found = new long[to - from];
    starts = new int[to - from + 1];
    int count = 0;
    for (int index = from; index < to; index++) {
      byte[] splitter = splitters.get(index);
      long prefix = KeyPrefix.of(Words.padded(splitter), next, splitter.length - next);
      if (count == 0 || found[count - 1] != prefix) {
        found[count] = prefix;
        starts[count++] = index;
      }
    }
    starts[count] = to;
    prefixes = Arrays.copyOf(found, count);
    children = new SplitterTree[count];
    for (int index = 0; index < count; index++) {
      if (KeyPrefix.goesOn(prefixes[index])) {
        children[index] =
            new SplitterTree(
                start, splitters, starts[index], starts[index + 1], next + KeyPrefix.LENGTH);
      }
    }
  }

  /** The key's prefix at this node, or a value beyond them all if it parts from them earlier. */
  private long prefixOf(Batch batch, int row) {
    byte[] key = batch.bytes;
    int from = batch.from[row] + depth;
    int left = batch.to[row] - from;
    int due = shared.size();
    int same = KeyPrefix.shared(key, from, shared.array(), 0, Math.min(left, due));
    if (same == due) {
      return KeyPrefix.of(key, from + due, left - due);
    }
    return same == left || (key[from + same] & 0xFF) < (shared.array()[same] & 0xFF)
        ? BELOW
        : ABOVE;
  }

  /** How many splitters are at most a row's key. */
  int rank(Batch batch, int row) {
    long prefix = prefixOf(batch, row);
    int index = 0;
    for (int left = prefixes.length; left > 1; left -= left >>> 1) {
      // A step of a binary search, with no branch on the data.
      int half = left >>> 1;
      index += half & (int) (prefixes[index + half] - 1 - prefix >> 63);
    }
    if (prefixes[index] == prefix && children[index] != null) {
      return children[index].rank(batch, row);
    }
    return starts[prefixes[index] > prefix ? index : index + 1];
  }
}
