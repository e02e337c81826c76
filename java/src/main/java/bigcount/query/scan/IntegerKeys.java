package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.Words;
import bigcount.format.Records;

/**
 * Makes a long of each key that is an integer, which is counted and stored far more cheaply than
 * text.
 */
final class IntegerKeys implements Records.Step {
  /** Only the spelling that would be printed back becomes an integer: 7, but not 007 or +7. */
  @Override
  public void apply(Records records) {
    byte[] bytes = records.bytes;
    byte[] kinds = records.kind;
    int[] starts = records.from;
    int[] ends = records.to;
    long[] numbers = records.number;
    for (int row = skipWords(records), size = records.size; row < size; row++) {
      if (kinds[row] != Batch.TEXT) {
        continue;
      }
      int length = ends[row] - starts[row];
      long word = Words.get(bytes, starts[row]);
      if ((byte) word > '0' && length > 0 && length < Digits.MAX_LENGTH) {
        long value = Digits.parse(bytes, starts[row], length);
        numbers[row] = value;
        kinds[row] = value >= 0 ? Batch.INTEGER : Batch.TEXT;
      } else if ((byte) word == '0' && length == 1) {
        numbers[row] = 0;
        kinds[row] = Batch.INTEGER;
      } else if ((byte) word == '-' && length <= Digits.MAX_LENGTH) {
        spotNegative(records, row);
      }
    }
  }

  /**
   * The first row that may be an integer. One test on the first word turns away nearly all text.
   */
  private static int skipWords(Records records) {
    byte[] bytes = records.bytes;
    int row = 0;
    for (int size = records.size; row < size; row++) {
      int from = Math.max(records.from[row], 0);
      // The first byte may be a sign.
      long others = Words.notDigits(Words.get(bytes, from)) & ~0xFFL;
      int length = Math.min(records.to[row] - from, 8);
      if (bytes[from] <= '9' && (others & Words.lowMask(length)) == 0) {
        break;
      }
    }
    return row;
  }

  private static void spotNegative(Records records, int row) {
    int from = records.from[row];
    int to = records.to[row];
    long size =
        to - from > 1 && records.bytes[from + 1] != '0'
            ? Digits.parse(records.bytes, from + 1, to - from - 1)
            : -1;
    if (size > 0 || size == Long.MIN_VALUE) {
      records.number[row] = -size;
      records.kind[row] = Batch.INTEGER;
    }
  }
}
