package bigcount.counting;

import bigcount.countfile.BlockType;
import bigcount.countfile.CountFileWriter;
import bigcount.countfile.NumberBlock;
import java.util.Arrays;

/**
 * Gathers numbers, and writes them in ranges chosen by their high bits. A range that draws far more
 * than its share is cut finer, so clustered numbers still give the merge small partitions.
 */
final class NumberBuffer {
  private static final int RANGES = 512;
  private static final int FIRST_CAPACITY = 1024;

  /** Fewer numbers than this are not worth spreading. */
  private static final int FEW = 4096;

  /** Bounds the file's index; past it, the merge cuts any range that is too large. */
  private static final int MOST_CHAINS = 1 << 15;

  private final CountFileWriter writer;
  private final NumberBlock blocks;
  private final int capacity;
  private long[] keys = new long[0];

  /** Null if every number stands for one occurrence. */
  private long[] counts;

  private long[] spareKeys = new long[0];
  private long[] spareCounts;
  private int size;
  private final long[] extent = {Long.MAX_VALUE, Long.MIN_VALUE};
  private boolean spilled;

  NumberBuffer(CountFileWriter writer, BlockType type, int capacity, boolean weighted) {
    this.writer = writer;
    this.capacity = capacity;
    blocks = new NumberBlock(writer, type);
    counts = weighted ? new long[0] : null;
  }

  void add(long key) {
    if (size == keys.length) {
      makeRoom();
    }
    keys[size++] = key;
  }

  void addAll(long[] more, int count) {
    for (int done = 0; done < count; ) {
      if (size == keys.length) {
        makeRoom();
      }
      int step = Math.min(count - done, keys.length - size);
      System.arraycopy(more, done, keys, size, step);
      size += step;
      done += step;
    }
  }

  void add(long key, long count) {
    add(key);
    counts[size - 1] = count;
  }

  private void makeRoom() {
    if (size == capacity) {
      spilled = true;
      flush();
      return;
    }
    int length = Math.min(capacity, Math.max(FIRST_CAPACITY, 32 * size));
    keys = Arrays.copyOf(keys, length);
    counts = counts == null ? null : Arrays.copyOf(counts, length);
  }

  void flush() {
    if (size == 0) {
      return;
    }
    if (spareKeys.length < size) {
      spareKeys = new long[size];
      spareCounts = counts == null ? null : new long[size];
    }
    // Ranges follow all the numbers so far, so that each flush adds to the same few chains.
    widen(extent, keys, 0, size);
    spread(0, size, extent[0], extent[1], spilled || size >= FEW ? RANGES : 2);
    size = 0;
  }

  /** Makes a least and a greatest number take in some more. */
  private static void widen(long[] ends, long[] numbers, int from, int to) {
    for (int index = from; index < to; index++) {
      if (numbers[index] < ends[0] || numbers[index] > ends[1]) {
        ends[0] = Math.min(ends[0], numbers[index]);
        ends[1] = Math.max(ends[1], numbers[index]);
      }
    }
  }

  private void spread(int from, int to, long min, long max, int ranges) {
    int bits = 0;
    while (Long.compareUnsigned((max >> bits) - (min >> bits), ranges) >= 0) {
      bits++;
    }
    int[] ends = new int[ranges];
    LongSorter.Digit digit = new LongSorter.Digit(min >> bits, bits, ranges - 1);
    LongSorter.distribute(
        new KeysAndValues(keys, counts),
        new KeysAndValues(spareKeys, spareCounts),
        from,
        to,
        digit,
        ends);
    int crowded = Math.max(capacity / 32, 16);
    int start = from;
    for (int end : ends) {
      if (end - start > crowded && (bits == 0 || writer.chainCount() < MOST_CHAINS)) {
        refine(start, end, Integer.highestOneBit((end - start) / crowded) * 2);
      } else if (end > start) {
        blocks.write(spareKeys, spareCounts, start, end, bits);
      }
      start = end;
    }
  }

  private void refine(int from, int to, int ranges) {
    long[] ends = {Long.MAX_VALUE, Long.MIN_VALUE};
    widen(ends, spareKeys, from, to);
    long min = ends[0];
    long max = ends[1];
    if (min == max) {
      long total = counts == null ? to - from : 0;
      for (int row = from; counts != null && row < to; row++) {
        total += spareCounts[row];
      }
      blocks.write(new long[] {min}, new long[] {total}, 0, 1, 0);
    } else {
      new KeysAndValues(spareKeys, spareCounts).copyTo(new KeysAndValues(keys, counts), from, to);
      spread(from, to, min, max, ranges);
    }
  }
}
