package bigcount.report;

import bigcount.listing.Row;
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

  /** The key has been cut to {@link #LONGEST_KEY} bytes, if it was longer. */
  static Leader of(Row key, BigDecimal weight) {
    if (key.text() == null || key.text().length < LONGEST_KEY) {
      return new Leader(key, weight, false);
    }
    int end = LONGEST_KEY;
    while (end > 0 && key.text()[end - 1] == ESCAPE) {
      end--;
    }
    // Half an escape could not be read back, and a run of these bytes is of whole pairs.
    byte[] text = Arrays.copyOf(key.text(), LONGEST_KEY - (LONGEST_KEY - end) % 2);
    return new Leader(new Row(key.count(), key.kind(), key.number(), text), weight, true);
  }
}
