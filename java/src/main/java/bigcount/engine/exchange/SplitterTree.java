package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.Words;
import bigcount.engine.table.KeyPrefix;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a key's range among sorted splitters by comparing longs, however long a prefix they share.
 */
final class SplitterTree {
  private static final long BELOW = -1;
  private static final long WITHIN = 0;
  private static final long ABOVE = 1L << 60;

  private final byte[] sample;
  private final int depth;

  /** How many bytes from {@link #depth} all of this node's splitters share. */
  private final int shared;

  private final long[] prefixes;

  /** The number of the first splitter with each prefix, and then one past the node's last. */
  private final int[] starts;

  private final SplitterTree[] children;

  /** Only the root has them. */
  private final long[] keyPrefixes;

  /** The {@link Partitioning#sharedStart}, padded. Depths count from its end. */
  private final byte[] sharedStart;

  static SplitterTree of(Partitioning ranges) {
    List<byte[]> splitters = ranges.splitters();
    byte[][] padded = new byte[splitters.size()][];
    for (int index = 0; index < padded.length; index++) {
      padded[index] = Words.padded(splitters.get(index));
    }
    return new SplitterTree(Words.padded(ranges.sharedStart()), padded, 0, padded.length, 0);
  }

  private SplitterTree(byte[] sharedStart, byte[][] splitters, int from, int to, int depth) {
    this.sharedStart = sharedStart;
    this.depth = depth;
    keyPrefixes = new long[depth == 0 ? Batch.CAPACITY : 0];
    sample = splitters[from];
    byte[] last = splitters[to - 1];
    int shortest = Math.min(sample.length, last.length) - Words.SLACK;
    shared = KeyPrefix.shared(sample, depth, last, depth, shortest - depth);
    int next = depth + shared;
    long[] found = new long[to - from];
    starts = new int[to - from + 1];
    int count = 0;
    for (int index = from; index < to; index++) {
      long prefix =
          KeyPrefix.of(splitters[index], next, splitters[index].length - Words.SLACK - next);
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
                sharedStart, splitters, starts[index], starts[index + 1], next + KeyPrefix.LENGTH);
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
    int skipped = sharedStart.length - Words.SLACK;
    for (int index = 0; index < count; index++) {
      int row = rows[index];
      long side = side(batch.bytes, batch.from[row], batch.length(row), sharedStart, 0, skipped);
      keyPrefixes[index] = side != WITHIN ? side : prefixOf(batch, row);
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
    int from = batch.from[row] + sharedStart.length - Words.SLACK + depth;
    int left = batch.to[row] - from;
    long side = side(batch.bytes, from, left, sample, depth, shared);
    return side != WITHIN ? side : KeyPrefix.of(batch.bytes, from + shared, left - shared);
  }

  /** Whether a key starts with so many bytes of another, and otherwise on which side it lies. */
  private static long side(
      byte[] key, int from, int length, byte[] other, int otherFrom, int bytes) {
    int same = KeyPrefix.shared(key, from, other, otherFrom, Math.min(length, bytes));
    if (same == bytes) {
      return WITHIN;
    }
    return same == length || (key[from + same] & 0xFF) < (other[otherFrom + same] & 0xFF)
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
