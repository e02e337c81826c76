package bigcount.io.countfile;

import bigcount.base.Words;
import java.util.Arrays;

/**
 * Packs numbers straight into a {@link NumberBlock} for each of some equal ranges, which start at
 * multiples of their size.
 */
public final class RangeBlocks {
  private static final int RANGE_BITS = 9;
  public static final int RANGES = 1 << RANGE_BITS;

  private final CountFileWriter writer;
  private final BlockType type;
  private final int blockSize;

  /** The blocks, side by side. */
  private final byte[] bytes;

  /** For each block, where it ends, and where it must end at the latest. */
  private final int[] ends = new int[RANGES];

  private final int[] limits = new int[RANGES];

  /** A number's range is the number without so many low bits, less the first range's. */
  private int bits;

  private long firstRange;
  private int width;

  public RangeBlocks(CountFileWriter writer, BlockType type, int blockSize) {
    this.writer = writer;
    this.type = type;
    this.blockSize = RawBlocks.spaced(blockSize);
    bytes = new byte[RANGES * this.blockSize];
    Arrays.setAll(ends, range -> range * this.blockSize + NumberBlock.FIRST_KEY);
    Arrays.setAll(limits, range -> (range + 1) * this.blockSize - Long.BYTES);
  }

  /** Makes the ranges start at the one that holds a number. The blocks must have been flushed. */
  public void startAt(long least, int lowBits) {
    bits = lowBits;
    firstRange = least >> bits;
    width = Words.width((1L << bits) - 1);
  }

  /** Adds numbers until one lies in none of the ranges, and returns how many it took. */
  public int add(long[] numbers, int count) {
    int index = addWhileThereIsRoom(numbers, 0, count);
    while (index < count && isRange((numbers[index] >> bits) - firstRange)) {
      flush((int) ((numbers[index] >> bits) - firstRange));
      index = addWhileThereIsRoom(numbers, index, count);
    }
    return index;
  }

  private static boolean isRange(long range) {
    return range >>> RANGE_BITS == 0;
  }

  private int addWhileThereIsRoom(long[] numbers, int from, int to) {
    int[] blockEnds = ends;
    int[] blockLimits = limits;
    int shift = bits;
    long first = firstRange;
    int step = width;
    long lowMask = (1L << shift) - 1;
    for (int index = from; index < to; index++) {
      long number = numbers[index];
      long range = (number >> shift) - first;
      if (!isRange(range) || blockEnds[(int) range] > blockLimits[(int) range]) {
        return index;
      }
      int end = blockEnds[(int) range];
      blockEnds[(int) range] = end + step;
      Words.put(bytes, end, number & lowMask);
    }
    return to;
  }

  public void flush() {
    for (int range = 0; range < RANGES; range++) {
      flush(range);
    }
  }

  private void flush(int range) {
    int start = range * blockSize;
    int rows = (ends[range] - start - NumberBlock.FIRST_KEY) / width;
    if (rows > 0) {
      long low = firstRange + range << bits;
      NumberBlock.putShape(bytes, start, rows, width, 0);
      Chain chain = writer.chain(type, low, low + (1L << bits) - 1);
      writer.append(chain, bytes, start, ends[range], rows, 0, rows);
      ends[range] = start + NumberBlock.FIRST_KEY;
    }
  }
}
