package bigcount.base;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;

/**
 * Any decimal number as bytes that sort as the numbers do. None of them is 0 or 1, so it can be a
 * field of a tuple as it is.
 *
 * <pre>
 * zero      0x80
 * positive  the place of the decimal point, plus 2048, as 0x90 + its high 5 bits and 0x80 + its low 7;
 *           then 100 + each pair of digits, from the first that is not 0 to the last
 * negative  257 less each byte of the positive number; then 0xFF
 * </pre>
 *
 * A zero byte and the way in which the number was written may follow.
 */
public final class SortableNumber {
  /** Stands for a missing value, before every number. */
  public static final int MISSING = 0x10;

  /** The first byte of zero; those of negative numbers are lower. */
  public static final int ZERO = 0x80;

  private static final int SPELLING_FOLLOWS = 0;
  private static final int POSITIVE = 0x90;
  private static final int POINT_BIAS = 2048;
  private static final int PAIR_BIAS = 100;
  private static final int NEGATIVE_END = 0xFF;
  private static final int MIRROR = 257;
  private static final int MOST_PACKED_PAIRS = 9;

  private SortableNumber() {}

  /** Appends a run of digits that starts with no zero, and has so many places. */
  private static void append(
      boolean negative, byte[] digits, int from, int to, int places, ByteBuilder out) {
    int end = to;
    while (end > from && digits[end - 1] == '0') {
      end--;
    }
    if (end == from) {
      out.add(ZERO);
      return;
    }
    int point = to - from - places + POINT_BIAS;
    int sign = negative ? -1 : 1;
    int base = negative ? MIRROR : 0;
    out.add(base + sign * (POSITIVE + (point >> 7))).add(base + sign * (0x80 + (point & 0x7F)));
    for (int digit = from; digit < end; digit += 2) {
      int pair = (digits[digit] - '0') * 10 + (digit + 1 < end ? digits[digit + 1] - '0' : 0);
      out.add(base + sign * (PAIR_BIAS + pair));
    }
    if (negative) {
      out.add(NEGATIVE_END);
    }
  }

  /**
   * The bytes of 1 to 8 digits that do not start with 0, the first in the lowest bits; 0 for any
   * other text.
   */
  public static long ofShortInteger(byte[] bytes, int from, int length) {
    long digits = (Words.get(bytes, from) ^ '0' * Words.ONES) & Words.lowMask(length);
    boolean plain =
        (Words.below(digits, 10) ^ Words.HIGH_BITS | length - 1 >>> 3) == 0 && (digits & 0xFF) != 0;
    return plain ? ofShort(digits, length + POINT_BIAS) : 0;
  }

  /** Pairs the values of up to eight digits in one word, with no branch. */
  private static long ofShort(long digits, int point) {
    long pairs = digits * 10 + (digits >>> 8) & 0x00FF00FF00FF00FFL;
    pairs = (pairs | pairs >>> 8) & 0x0000FFFF0000FFFFL;
    pairs = (pairs | pairs >>> 16) & 0xFFFFFFFFL;
    pairs += PAIR_BIAS * Words.ONES & Words.lowMask(Words.width(pairs));
    return pairs << 16 | 0x80 + (point & 0x7F) << 8 | POSITIVE + (point >> 7);
  }

  /**
   * Follows a number, or {@link #MISSING}, with its spelling. That may lie in {@code out} itself.
   */
  public static void appendSpelling(byte[] bytes, int from, int to, ByteBuilder out) {
    out.add(SPELLING_FOLLOWS).add(bytes, from, to);
  }

  /** Appends digits that have so many places behind the decimal point. */
  public static void append(long digits, int places, ByteBuilder out) {
    if (digits > 0 && digits < Digits.EIGHT_DIGITS) {
      long spread = Digits.spread(digits);
      int zeros = Words.first(spread);
      long word = ofShort(spread >>> zeros * Byte.SIZE, Long.BYTES - zeros - places + POINT_BIAS);
      out.addWord(word).resize(out.size() - Long.BYTES + Words.width(word));
      return;
    }
    // The digits are spelled in the room behind the result.
    int first = out.size() + 2 * Digits.MAX_LENGTH;
    byte[] bytes = out.reserve(4 * Digits.MAX_LENGTH);
    int end = Digits.write(digits, bytes, first);
    append(digits < 0, bytes, digits < 0 ? first + 1 : first, end, places, out);
  }

  public static void append(BigDecimal value, ByteBuilder out) {
    byte[] digits = value.unscaledValue().abs().toString().getBytes(StandardCharsets.ISO_8859_1);
    append(value.signum() < 0, digits, 0, digits.length, value.scale(), out);
  }

  public static boolean hasSpelling(byte[] bytes, int from, int to) {
    return Search.indexOf(bytes, from, to, SPELLING_FOLLOWS) < to;
  }

  /** Appends the spelling if there is one, and else the shortest plain form. */
  public static void appendText(byte[] bytes, int from, int to, ByteBuilder out) {
    int end = Search.indexOf(bytes, from, to, SPELLING_FOLLOWS);
    if (end < to || from == to) {
      out.add(bytes, Math.min(to, end + 1), to);
      return;
    }
    long packed = toPacked(bytes, from, to);
    if (packed == ExactSum.WIDE) {
      out.add(Decimals.plain(toBigDecimal(bytes, from, to)));
    } else {
      Decimals.appendPacked(packed, out);
    }
  }

  private static int pairs(byte[] bytes, int from, int to) {
    return to - from - (isNegative(bytes, from) ? 3 : 2);
  }

  private static boolean isNegative(byte[] bytes, int from) {
    return (bytes[from] & 0xFF) < ZERO;
  }

  private static int unmirrored(byte[] bytes, int from, int index) {
    int value = bytes[from + index] & 0xFF;
    return isNegative(bytes, from) ? MIRROR - value : value;
  }

  private static int point(byte[] bytes, int from) {
    return (unmirrored(bytes, from, 0) - POSITIVE << 7 | unmirrored(bytes, from, 1) & 0x7F)
        - POINT_BIAS;
  }

  private static int pair(byte[] bytes, int from, int index) {
    return unmirrored(bytes, from, 2 + index) - PAIR_BIAS;
  }

  /** The number must have no spelling behind it. */
  public static BigDecimal toBigDecimal(byte[] bytes, int from, int to) {
    long packed = toPacked(bytes, from, to);
    if (packed != ExactSum.WIDE) {
      return ExactSum.toBigDecimal(packed);
    }
    StringBuilder text = new StringBuilder(isNegative(bytes, from) ? "-." : ".");
    for (int index = 0; index < pairs(bytes, from, to); index++) {
      int pair = pair(bytes, from, index);
      text.append(pair / 10).append(pair % 10);
    }
    return new BigDecimal(text.toString()).movePointRight(point(bytes, from));
  }

  /** The number as {@link ExactSum} packs it, or {@link ExactSum#WIDE}. */
  public static long toPacked(byte[] bytes, int from, int to) {
    if ((bytes[from] & 0xFF) == ZERO) {
      return ExactSum.pack(0, 0);
    }
    int pairs = pairs(bytes, from, to);
    int point = point(bytes, from);
    if (pairs > MOST_PACKED_PAIRS || point > 2 * MOST_PACKED_PAIRS) {
      return ExactSum.WIDE;
    }
    long digits = 0;
    for (int index = 0; index < pairs; index++) {
      digits = digits * 100 + pair(bytes, from, index);
    }
    int places = 2 * pairs - point;
    // The zero that fills up the last pair must not make the 17 digits of a double too many.
    if (pairs == MOST_PACKED_PAIRS && digits % 10 == 0) {
      digits /= 10;
      places--;
    }
    digits *= Digits.powerOfTen(Math.max(0, -places));
    return ExactSum.pack(isNegative(bytes, from) ? -digits : digits, Math.max(0, places));
  }

  /**
   * Whether this is missing, or sorts before or after every number that travels as a long or a
   * double.
   */
  public static boolean isBeyondLongs(byte[] bytes, int from, int to) {
    int first = bytes[from] & 0xFF;
    if (first == MISSING || first == ZERO || point(bytes, from) != 19) {
      return first == MISSING || first != ZERO && point(bytes, from) > 19;
    }
    BigDecimal value = toBigDecimal(bytes, from, Search.indexOf(bytes, from, to, SPELLING_FOLLOWS));
    return value.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0
        || value.compareTo(BigDecimal.valueOf(Long.MIN_VALUE)) < 0;
  }
}
