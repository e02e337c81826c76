package bigcount.base;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;

/** Reads any plain or scientific spelling of a number into its one canonical form. */
public final class NumberParser {
  private static final int LONGEST = 2000;
  private static final int SAFE_DIGITS = 18;

  private long number;

  /** What the last successful {@link #parse} found. */
  public long number() {
    return number;
  }

  /** Returns {@link Batch#INTEGER}, {@link Batch#DECIMAL}, or {@link Batch#NONE} for no number. */
  public byte parse(byte[] bytes, int from, int to) {
    if (from == to || to - from > LONGEST) {
      return Batch.NONE;
    }
    boolean negative = bytes[from] == '-';
    int start = negative || bytes[from] == '+' ? from + 1 : from;
    int point = skipDigits(bytes, start, to);
    int fraction = point < to && bytes[point] == '.' ? point + 1 : point;
    int end = skipDigits(bytes, fraction, to);
    int digitCount = point - start + end - fraction;
    if (digitCount == 0) {
      return Batch.NONE;
    }
    if (end < to || digitCount > SAFE_DIGITS) {
      return end == to || isExponent(bytes, end, to) ? parseLong(bytes, from, to) : Batch.NONE;
    }
    long digits = point > start ? Digits.parse(bytes, start, point - start) : 0;
    int places = end - fraction;
    long part = places > 0 ? Digits.parse(bytes, fraction, places) : 0;
    if (part == 0) {
      number = negative ? -digits : digits;
      return Batch.INTEGER;
    }
    digits = digits * Digits.powerOfTen(places) + part;
    // From here up, a fraction could round to an integer.
    if (digits >= Decimals.EXACT_LIMIT / 2) {
      return parseLong(bytes, from, to);
    }
    number = Decimals.code(Decimals.scale(negative ? -digits : digits, places));
    return Batch.DECIMAL;
  }

  /** Spellings with an exponent or many digits. */
  private byte parseLong(byte[] bytes, int from, int to) {
    double value = JavaDoubleParser.parseDouble(bytes, from, to - from);
    if (Math.abs(value) >= Decimals.EXACT_LIMIT && Math.abs(value) <= 0x1p63) {
      BigDecimal exact =
          new BigDecimal(new String(bytes, from, to - from, StandardCharsets.ISO_8859_1));
      if (exact.compareTo(BigDecimal.valueOf(exact.longValue())) == 0) {
        number = exact.longValue();
        return Batch.INTEGER;
      }
    }
    return Double.isInfinite(value) ? Batch.NONE : canonical(value);
  }

  private byte canonical(double value) {
    boolean integer = Decimals.isInteger(value);
    number = integer ? (long) value : Decimals.code(value);
    return integer ? Batch.INTEGER : Batch.DECIMAL;
  }

  private static boolean isExponent(byte[] bytes, int at, int to) {
    int digits = at + 1 < to && (bytes[at + 1] == '-' || bytes[at + 1] == '+') ? at + 2 : at + 1;
    return (bytes[at] | 0x20) == 'e' && digits < to && skipDigits(bytes, digits, to) == to;
  }

  private static int skipDigits(byte[] bytes, int from, int to) {
    int at = from;
    int digits;
    do {
      digits = Words.first(Words.notDigits(Words.get(bytes, at)));
      at += digits;
    } while (digits == 8 && at < to);
    return Math.min(at, to);
  }
}
