package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Holds the rows of a partition, and adds up their counts by hash alone. No key occurs more often
 * than its hash does, so most rare keys can be dropped before any is compared. The rest are not yet
 * counted: they go on to a table.
 */
public final class TextSieve implements KeySink {
  private static final int BYTES_PER_ROW = 36;
  private static final int MOST_BUCKETS = 1 << 18;
  private static final int SATURATED = Integer.MAX_VALUE;

  private final KeyHasher hasher;
  private final Batch passed = new Batch();
  private byte[] keys = new byte[0];
  private int[] starts = new int[0];
  private int[] ends;
  private int[] hashes;
  private long[] counts;
  private int[] buckets = new int[0];
  private int mask;
  private int used;
  private int size;

  public TextSieve(KeyHasher hasher) {
    this.hasher = hasher;
  }

  /** What so many rows take, with room for the next partitions to be larger. */
  public static long memory(long blockBytes, long rows) {
    return (blockBytes + BYTES_PER_ROW * rows) * 9 / 8;
  }

  /** Empties the sieve, and makes room for the rows of some blocks. */
  public void reset(int blockBytes, int rows) {
    mask = Sizes.clamp(Integer.highestOneBit(rows) * 4L, 1, MOST_BUCKETS) - 1;
    if (keys.length < blockBytes + Words.SLACK || starts.length < rows || buckets.length <= mask) {
      keys = new byte[blockBytes + blockBytes / 8 + Words.SLACK];
      starts = new int[rows + rows / 8];
      ends = new int[starts.length];
      hashes = new int[starts.length];
      counts = new long[starts.length];
      buckets = new int[mask + 1];
    } else {
      Arrays.fill(buckets, 0, mask + 1, 0);
    }
    used = 0;
    size = 0;
  }

  /** Takes rows as they lie in a block: all text, weighted, and in the order of their bytes. */
  @Override
  public void accept(Batch batch) {
    int first = batch.from[0];
    int length = batch.to[batch.size - 1] - first;
    System.arraycopy(batch.bytes, first, keys, used, length);
    System.arraycopy(hasher.hashAll(batch).hashes, 0, hashes, size, batch.size);
    System.arraycopy(batch.count, 0, counts, size, batch.size);
    note(batch, used - first);
    used += length;
    size += batch.size;
  }

  private void note(Batch batch, int shift) {
    for (int row = 0, at = size, rows = batch.size; row < rows; row++, at++) {
      starts[at] = batch.from[row] + shift;
      ends[at] = batch.to[row] + shift;
      long sum = buckets[hashes[at] & mask] + batch.count[row];
      buckets[hashes[at] & mask] = sum >>> 31 == 0 ? (int) sum : SATURATED;
    }
  }

  /** Hands on the rows of every key that may occur so often, and returns how many those are. */
  public int pass(long floor, KeySink sink) {
    passed.bytes = keys;
    passed.weighted = true;
    Arrays.fill(passed.kind, Batch.TEXT);
    int total = 0;
    for (int row = 0; row < size; total += passed.size) {
      row = choose(row, (int) Math.min(floor, SATURATED));
      sink.accept(passed);
    }
    return total;
  }

  private int choose(int first, int floor) {
    int count = 0;
    int row = first;
    for (int end = Math.min(size, first + Batch.ROWS); row < end; row++) {
      if (buckets[hashes[row] & mask] >= floor) {
        passed.from[count] = starts[row];
        passed.to[count] = ends[row];
        passed.count[count++] = counts[row];
      }
    }
    passed.size = count;
    return row;
  }
}
