package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.print.listing.Row;
import bigcount.value.key.KeyShape;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * A key at the head or the foot of a table, without its group.
 *
 * @param weight its sum or, with no --sum, its count
 * @param cut whether only the start of the key was kept
 */
record Leader(Row key, BigDecimal weight, boolean cut) {
  static final int LONGEST_KEY = 1024;

  /** The byte that starts an escape in a tuple. */
  private static final byte ESCAPE = 1;

  /** Numbers are kept whole: they are never long, and a part of one would be another number. */
  static int longestKey(KeyShape keys) {
    return keys.numeric() ? Integer.MAX_VALUE : LONGEST_KEY;
  }

  /** From a ranked row, whose key starts so many bytes into it. */
  static Leader of(Batch row, int keyStart, ByteBuilder weight, int longest) {
    int from = row.from[0] + keyStart;
    byte[] key = Arrays.copyOfRange(row.bytes, from, from + Math.min(row.to[0] - from, longest));
    return of(new Row(1, Batch.TEXT, 0, key), new BigDecimal(weight.toString()), longest);
  }

  /** The key has been cut to {@code longest} bytes, if it was longer. */
  static Leader of(Row key, BigDecimal weight, int longest) {
    if (key.text() == null || key.text().length < longest) {
      return new Leader(key, weight, false);
    }
    int end = longest;
    while (end > 0 && key.text()[end - 1] == ESCAPE) {
      end--;
    }
    // Half an escape could not be read back, and a run of these bytes is of whole pairs.
    byte[] text = Arrays.copyOf(key.text(), longest - (longest - end) % 2);
    return new Leader(new Row(key.count(), key.kind(), key.number(), text), weight, true);
  }
}
