package bigcount.counting;

import bigcount.base.Batch;
import bigcount.base.Words;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a key's range among sorted splitters by comparing longs, however long a prefix they share.
 */
public final class SplitterTree {
  private static final long BELOW = -1;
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

  public static SplitterTree of(List<byte[]> splitters) {
    byte[][] padded = new byte[splitters.size()][];
    for (int index = 0; index < padded.length; index++) {
      padded[index] = Words.padded(splitters.get(index));
    }
    return new SplitterTree(padded, 0, padded.length, 0);
  }

  private SplitterTree(byte[][] splitters, int from, int to, int depth) {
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
            new SplitterTree(splitters, starts[index], starts[index + 1], next + KeyPrefix.LENGTH);
      }
    }
  }

  /**
   * Sets how many splitters are at most each key. The rows take each step of the root's search
   * together, so that the processor works on many at once.
   */
  public void rankAll(Batch batch, int[] rows, int count, int[] ranks) {
    loadPrefixes(batch, rows, count);
    Arrays.fill(ranks, 0, count, 0);
    for (int left = prefixes.length; left > 1; left -= left >>> 1) {
      halve(ranks, count, left >>> 1);
    }
    for (int index = 0; index < count; index++) {
      ranks[index] = rank(ranks[index], keyPrefixes[index], batch, rows[index]);
    }
  }

  /** As {@link #rankAll} for a whole batch of rising keys, whose ends mostly share one range. */
  void rankAscending(Batch batch, int[] rows, int[] ranks) {
    int[] ends = {0, batch.size - 1};
    rankAll(batch, ends, ends.length, ranks);
    if (ranks[0] == ranks[1]) {
      Arrays.fill(ranks, 0, batch.size, ranks[0]);
    } else {
      rankAll(batch, rows, batch.size, ranks);
    }
  }

  private void loadPrefixes(Batch batch, int[] rows, int count) {
    for (int index = 0; index < count; index++) {
      int row = rows[index];
      keyPrefixes[index] = prefixOf(batch.bytes, batch.from[row], batch.length(row));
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
  private long prefixOf(byte[] key, int from, int length) {
    int left = length - depth;
    int same = KeyPrefix.shared(key, from + depth, sample, depth, Math.min(left, shared));
    int next = depth + same;
    if (same < shared) {
      return same == left || (key[from + next] & 0xFF) < (sample[next] & 0xFF) ? BELOW : ABOVE;
    }
    return KeyPrefix.of(key, from + next, length - next);
  }

  /** Finishes a search that has found the last of the root's prefixes that is at most the key's. */
  private int rank(int rootIndex, long rootPrefix, Batch batch, int row) {
    SplitterTree node = this;
    int index = rootIndex;
    long prefix = rootPrefix;
    while (node.prefixes[index] == prefix && node.children[index] != null) {
      node = node.children[index];
      prefix = node.prefixOf(batch.bytes, batch.from[row], batch.length(row));
      index = 0;
      for (int left = node.prefixes.length; left > 1; left -= left >>> 1) {
        index = node.step(index, left >>> 1, prefix);
      }
    }
    return node.starts[node.prefixes[index] > prefix ? index : index + 1];
  }
}
