package bigcount.io.countfile;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Writes numbers of one range as blocks: the number of rows (4 bytes), the width of a key (2) and
 * of a count (2); each key, less the range's start; each count. A width of 0 for counts means that
 * they are all 1. Everything is little-endian.
 */
public final class NumberBlock {
  private static final int MOST_ROWS = 16_384;
  static final int FIRST_KEY = CountFileWriter.BLOCK_HEADER + 8;

  private final CountFileWriter writer;
  private final BlockType type;
  private byte[] bytes = new byte[0];

  public NumberBlock(CountFileWriter writer, BlockType type) {
    this.writer = writer;
    this.type = type;
  }

  /** Writes keys that differ only in their lowest {@code bits}; {@code counts} may be null. */
  public void write(long[] keys, long[] counts, int from, int to, int bits) {
    long span = (1L << bits) - 1;
    long low = keys[from] & ~span;
    Chain chain = writer.chain(type, low, low + span);
    for (int start = from; start < to; start += MOST_ROWS) {
      writeBlock(chain, keys, counts, start, Math.min(to, start + MOST_ROWS));
    }
  }

  private void writeBlock(Chain chain, long[] keys, long[] counts, int from, int to) {
    int rows = to - from;
    if (bytes.length < FIRST_KEY + 16 * rows + Words.SLACK) {
      bytes = new byte[FIRST_KEY + 16 * Math.min(2 * rows, MOST_ROWS) + Words.SLACK];
    }
    long total = counts == null ? rows : 0;
    long allBits = 0;
    for (int row = from; counts != null && row < to; row++) {
      total += counts[row];
      allBits |= counts[row];
    }
    int keyWidth = Words.width(chain.high - chain.low);
    int countWidth = Words.width(allBits);
    putShape(bytes, 0, rows, keyWidth, countWidth);
    int end = pack(keys, from, to, chain.low, keyWidth, FIRST_KEY);
    if (counts != null) {
      end = pack(counts, from, to, 0, countWidth, end);
    }
    writer.append(chain, bytes, 0, end, rows, counts == null ? 0 : rows, total);
  }

  static void putShape(byte[] bytes, int block, int rows, int keyWidth, int countWidth) {
    long shape = rows | (long) keyWidth << 32 | (long) countWidth << 48;
    Words.put(bytes, block + CountFileWriter.BLOCK_HEADER, shape);
  }

  private int pack(long[] values, int from, int to, long base, int width, int start) {
    byte[] target = bytes;
    int at = start;
    for (int row = from; row < to; row++) {
      Words.put(target, at, values[row] - base);
      at += width;
    }
    return at;
  }

  static void decode(Chain chain, byte[] block, Batch batch, KeySink sink) {
    long shape = Words.get(block, CountFileWriter.BLOCK_HEADER);
    int rows = (int) shape;
    int keyWidth = (short) (shape >> 32);
    int countWidth = (int) (shape >> 48);
    batch.weighted = countWidth > 0;
    for (int row = 0; row < rows; row += Batch.ROWS) {
      batch.size = Math.min(Batch.ROWS, rows - row);
      Arrays.fill(batch.kind, 0, batch.size, chain.type.kind);
      unpack(block, FIRST_KEY + row * keyWidth, keyWidth, chain.low, batch.number, batch.size);
      if (batch.weighted) {
        int counts = FIRST_KEY + rows * keyWidth + row * countWidth;
        unpack(block, counts, countWidth, 0, batch.count, batch.size);
      }
      sink.accept(batch);
    }
  }

  private static void unpack(
      byte[] block, int start, int width, long base, long[] values, int count) {
    long mask = Words.firstBytes(width);
    int at = start;
    for (int row = 0; row < count; row++) {
      values[row] = base + (Words.get(block, at) & mask);
      at += width;
    }
  }
}
