package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.engine.table.KeyPrefix;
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

  /** Only the root has them. */
  private final long[] keyPrefixes;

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
    keyPrefixes = new long[known == 0 ? Batch.CAPACITY : 0];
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

  /**
   * Sets how many splitters are at most each key. The rows take each step of the root's search
   * together, so that the processor works on many at once.
   */
  void rankAll(Batch batch, int[] rows, int count, int[] ranks) {
    loadPrefixes(batch, rows, count);
    Arrays.fill(ranks, 0, count, 0);
    for (int left = prefixes.length; left > 1; left -= left >>> 1) {
      halve(ranks, count, left >>> 1);
    }
    for (int index = 0; index < count; index++) {
      ranks[index] = rank(ranks[index], keyPrefixes[index], batch, rows[index]);
    }
  }

  private void loadPrefixes(Batch batch, int[] rows, int count) {
    for (int index = 0; index < count; index++) {
      keyPrefixes[index] = prefixOf(batch, rows[index]);
    }
  }

  private void halve(int[] bases, int count, int half) {
    for (int index = 0; index < count; index++) {
      bases[index] = step(bases[index], half, keyPrefixes[index]);
    }
  }

  /** One step of a binary search, with no branch on the data. */
  private int step(int base, int half, long prefix) {
    return base + (half & (int) (prefixes[base + half] - 1 - prefix >> 63));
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

  /** Finishes a search that has found the last of the root's prefixes that is at most the key's. */
  private int rank(int rootIndex, long rootPrefix, Batch batch, int row) {
    SplitterTree node = this;
    int index = rootIndex;
    long prefix = rootPrefix;
    while (node.prefixes[index] == prefix && node.children[index] != null) {
      node = node.children[index];
      prefix = node.prefixOf(batch, row);
      index = 0;
      for (int left = node.prefixes.length; left > 1; left -= left >>> 1) {
        index = node.step(index, left >>> 1, prefix);
      }
    }
    return node.starts[node.prefixes[index] > prefix ? index : index + 1];
  }
}
