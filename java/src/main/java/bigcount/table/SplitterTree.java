package bigcount.table;

import bigcount.base.Words;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a key's range among sorted splitters by comparing longs, however long a prefix they share.
 */
final class SplitterTree {
  private final byte[] sample;
  private final int depth;

  /** How many bytes from {@link #depth} all of this node's splitters share. */
  private final int shared;

  private final long[] prefixes;

  /** The number of the first splitter with each prefix, and then one past the node's last. */
  private final int[] starts;

  private final SplitterTree[] children;

  static SplitterTree of(List<byte[]> splitters) {
    byte[][] padded = new byte[splitters.size()][];
    for (int index = 0; index < padded.length; index++) {
      padded[index] = Words.padded(splitters.get(index), 0, splitters.get(index).length);
    }
    return new SplitterTree(padded, 0, padded.length, 0);
  }

  private SplitterTree(byte[][] splitters, int from, int to, int depth) {
    this.depth = depth;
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

  /** How many splitters are at most the key. */
  int rank(byte[] key, int from, int length) {
    SplitterTree node = this;
    while (true) {
      int left = length - node.depth;
      int same =
          KeyPrefix.shared(
              key, from + node.depth, node.sample, node.depth, Math.min(left, node.shared));
      int next = node.depth + same;
      if (same < node.shared) {
        boolean below = same == left || (key[from + next] & 0xFF) < (node.sample[next] & 0xFF);
        return node.starts[below ? 0 : node.prefixes.length];
      }
      long prefix = KeyPrefix.of(key, from + next, length - next);
      int index = node.lastAtMost(prefix);
      if (node.prefixes[index] != prefix || node.children[index] == null) {
        return node.starts[node.prefixes[index] > prefix ? index : index + 1];
      }
      node = node.children[index];
    }
  }

  /** A binary search with no branch on the data; 0 if every prefix is larger. */
  private int lastAtMost(long prefix) {
    int base = 0;
    for (int left = prefixes.length; left > 1; ) {
      int half = left >>> 1;
      long probe = prefixes[base + half];
      long difference = prefix - probe;
      int less = (int) ((difference ^ (prefix ^ probe) & (difference ^ prefix)) >> 63);
      base += half & ~less;
      left -= half;
    }
    return base;
  }
}
