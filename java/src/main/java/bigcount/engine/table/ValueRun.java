package bigcount.engine.table;

import bigcount.base.Words;

/**
 * Many numbers of one group in one row: its key is the group, its lowest number as a {@link
 * SortableNumber}, and then, if there are more, the byte 1 and their codes in rising order, as
 * little-endian longs. Such rows sort by their lowest number, and a row of one number is an
 * ordinary tuple. They stand only in the parts of a job.
 *
 * <p>A code is a number's first seven bytes, as a long that sorts as they do.
 */
public final class ValueRun {
  /** A longer number has a row to itself. */
  public static final int CODE_BYTES = 7;

  static final int SEPARATOR = 1;
  static final int MOST_NUMBERS = 512;

  private ValueRun() {}

  public static long code(byte[] bytes, int from, int length) {
    return Long.reverseBytes(Words.get(bytes, from) & Words.lowMask(Math.min(length, CODE_BYTES)))
        >>> 8;
  }

  /** The number's bytes, the first in the lowest bits. */
  static long word(long code) {
    return Long.reverseBytes(code << 8);
  }

  /** Puts the number's bytes at the start of a padded array, and returns their length. */
  public static int spell(long code, byte[] number) {
    Words.put(number, 0, word(code));
    return length(code);
  }

  static int length(long code) {
    return CODE_BYTES - (Long.numberOfTrailingZeros(code) >>> 3);
  }

  /** The length of the number that starts here; more than {@link #CODE_BYTES} if it is long. */
  public static int lengthAt(byte[] bytes, int from, int to) {
    return Math.min(
        to - from, Words.first(Words.equal(Words.get(bytes, from), SEPARATOR * Words.ONES)));
  }
}
