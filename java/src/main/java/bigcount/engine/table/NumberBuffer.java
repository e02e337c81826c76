package bigcount.engine.table;

import bigcount.base.Sizes;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.NumberBlock;
import bigcount.io.countfile.RangeBlocks;
import java.util.Arrays;

/**
 * Gathers numbers, and writes them in ranges chosen by their high bits. A range that draws far more
 * than its share is cut finer, so clustered numbers still give the merge small partitions.
 *
 * <p>Where a full buffer needed no finer cut, the next numbers skip it and go straight into blocks
 * of the same ranges. That saves 15% of the time of distinct on integers.
 */
final class NumberBuffer {
  private static final int RANGES = RangeBlocks.RANGES;
  private static final int FIRST_CAPACITY = 1024;

  /** Fewer numbers than this are not worth spreading. */
  private static final int FEW = 4096;

  /** Bounds the file's index; past it, the merge cuts any range that is too large. */
  private static final int MOST_CHAINS = 1 << 15;

  /** So many buffers' worth of numbers may skip the buffer before it looks at them again. */
  private static final int SKIPPED_BUFFERS = 32;

  /** With smaller blocks, skipping gains nothing. */
  private static final int SMALLEST_BLOCK = 16 * Sizes.KB;

  private static final int LARGEST_BLOCK = 32 * Sizes.KB;

  private final CountFileWriter writer;
  private final BlockType type;
  private final int blockSize;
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

  /** Whether the last flush cut a range finer. */
  private boolean refined;

  /** Made when first needed. */
  private RangeBlocks direct;

  private long leftToSkip;

  NumberBuffer(CountFileWriter writer, BlockType type, long memory, boolean weighted) {
    this.writer = writer;
    this.type = type;
    capacity = Sizes.clamp(memory / 64, 64, 1 << 19) / (weighted ? 4 : 1);
    blockSize = Sizes.clamp(memory / 8 / RANGES, 0, LARGEST_BLOCK);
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
    for (int done = leftToSkip > 0 ? skipBuffer(more, count) : 0; done < count; ) {
      if (size == keys.length) {
        makeRoom();
      }
      int step = Math.min(count - done, keys.length - size);
      System.arraycopy(more, done, keys, size, step);
      size += step;
      done += step;
    }
  }

  /** Returns how many of the numbers it took. */
  private int skipBuffer(long[] more, int count) {
    int taken = direct.add(more, count);
    leftToSkip = taken < count ? 0 : leftToSkip - count;
    return taken;
  }

  void add(long key, long count) {
    add(key);
    counts[size - 1] = count;
  }

  private void makeRoom() {
    if (size == capacity) {
      spilled = true;
      flush();
      startSkipping();
      return;
    }
    int length = Math.min(capacity, Math.max(FIRST_CAPACITY, 32 * size));
    keys = Arrays.copyOf(keys, length);
    counts = counts == null ? null : Arrays.copyOf(counts, length);
  }

  private void startSkipping() {
    int bits = lowBits(extent[0], extent[1], RANGES);
    if (!refined && counts == null && bits > 0 && blockSize >= SMALLEST_BLOCK) {
      direct = direct == null ? new RangeBlocks(writer, type, blockSize) : direct;
      direct.startAt(extent[0], bits);
      leftToSkip = (long) SKIPPED_BUFFERS * capacity;
    }
  }

  void flush() {
    if (direct != null) {
      direct.flush();
    }
    refined = false;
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
    long least = ends[0];
    long greatest = ends[1];
    for (int index = from; index < to; index++) {
      least = Math.min(least, numbers[index]);
      greatest = Math.max(greatest, numbers[index]);
    }
    ends[0] = least;
    ends[1] = greatest;
  }

  /** How many low bits the numbers of one range differ in, if so many ranges are to hold all. */
  private static int lowBits(long min, long max, int ranges) {
    int bits = 0;
    while (Long.compareUnsigned((max >> bits) - (min >> bits), ranges) >= 0) {
      bits++;
    }
    return bits;
  }

  private void spread(int from, int to, long min, long max, int ranges) {
    int bits = lowBits(min, max, ranges);
    int[] ends = new int[ranges];
    LongSorter.Digit digit = new LongSorter.Digit(min >> bits, bits, ranges - 1);
    KeysAndValues spare = new KeysAndValues(spareKeys, spareCounts);
    LongSorter.distribute(new KeysAndValues(keys, counts), spare, from, to, digit, ends);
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
    refined = true;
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
