package bigcount.countfile;

import bigcount.base.Aggregate;
import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Words;
import java.math.BigDecimal;

/**
 * Stores each row's aggregate behind its key, in a file whose footer names one: the value,
 * zigzagged and little-endian, and then how many bytes that took (1). For a sum that fits no long:
 * its decimal text, the length of that (2), and the byte 9.
 */
public final class RowValues {
  static final String PROPERTY = "aggregate";
  private static final int WIDE_MARK = 9;

  private final Batch joined = new Batch();
  private final ByteBuilder bytes = new ByteBuilder(0);

  /** The chosen rows in their places, each with its value as the end of its key. */
  public Batch attach(Batch batch, int[] rows, int count) {
    bytes.resize(0);
    for (int index = 0; index < count; index++) {
      int row = rows[index];
      joined.from[row] = bytes.size();
      bytes.addShort(batch.bytes, batch.from[row], batch.to[row]);
      append(batch, row);
      joined.to[row] = bytes.size();
      joined.count[row] = batch.countOf(row);
    }
    joined.bytes = bytes.array();
    joined.weighted = true;
    return joined;
  }

  private void append(Batch batch, int row) {
    long value = batch.value[row];
    int start = bytes.size();
    if (batch.aggregate == Aggregate.SUM && value == ExactSum.WIDE) {
      int length = bytes.add(batch.wideValue[row].toString()).size() - start;
      bytes.add(length).add(length >> 8).add(WIDE_MARK);
    } else {
      long zigzag = value << 1 ^ value >> 63;
      bytes.addWord(zigzag).resize(start + Words.width(zigzag));
      bytes.add(Words.width(zigzag));
    }
  }

  /** Moves each row's value from the end of its key into the batch. */
  static void detach(Batch batch, long firstPosition) {
    byte[] block = batch.bytes;
    for (int row = 0; row < batch.size; row++) {
      int last = batch.to[row] - 1;
      if (block[last] == WIDE_MARK) {
        int length = (int) Words.get(block, last - 2) & 0xFFFF;
        batch.to[row] = last - 2 - length;
        batch.value[row] = ExactSum.WIDE;
        batch.wideValue[row] = new BigDecimal(Ascii.text(block, batch.to[row], last - 2));
      } else {
        batch.to[row] = last - block[last];
        long zigzag = Words.get(block, batch.to[row]) & Words.firstBytes(block[last]);
        batch.value[row] = firstPosition + (zigzag >>> 1 ^ -(zigzag & 1));
      }
    }
  }
}
