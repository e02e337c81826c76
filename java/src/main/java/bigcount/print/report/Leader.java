package bigcount.print.report;

import bigcount.base.Words;
import bigcount.engine.top.OneRow;
import bigcount.value.key.KeyShape;
import java.math.BigDecimal;

/**
 * A key at the head or the foot of a table, without its group.
 *
 * @param key as it is stored, and padded
 * @param weight its sum or, with no --sum, its count
 * @param cut whether only the start of the key was kept
 */
record Leader(byte[] key, BigDecimal weight, boolean cut) {
  static final int LONGEST_KEY = 1024;

  /** The byte that starts an escape in a tuple. */
  private static final byte ESCAPE = 1;

  /** From a row whose key starts so many bytes into it. */
  static Leader of(OneRow row, int keyStart, KeyShape shape) {
    // Numbers are kept whole: they are never long, and a part of one would be another number.
    boolean cut = !shape.numeric() && row.to[0] - keyStart >= LONGEST_KEY;
    int to = cut ? keyStart + LONGEST_KEY : row.to[0];
    int end = to;
    while (cut && end > keyStart && row.bytes[end - 1] == ESCAPE) {
      end--;
    }
    // Half an escape could not be read back, and a run of these bytes is of whole pairs.
    return new Leader(Words.padded(row.bytes, keyStart, to - (to - end) % 2), row.weightOf(0), cut);
  }

  /** Makes the key that of a row. */
  OneRow in(OneRow row) {
    return row.of(key, key.length - Words.SLACK, 1);
  }
}
