package bigcount.base;

import java.math.BigDecimal;

/** Reads any plain or scientific spelling of a number, on one thread. */
public final class NumberParser {
  /** The most digits before the decimal point. */
  public static final int MOST_DIGITS = 100;

  private static final int LARGEST_EXPONENT = 400;
  private static final int LONGEST = 1500;

  /** So many digits fit a long. */
  private static final int LONG_DIGITS = 18;

  /** The parts of what {@link #scan} saw last: sign, start, point, fraction, end, exponent. */
  private byte[] text;

  private int from;
  private int start;
  private int point;
  private int fraction;
  private int end;
  private int to;
  private int exponent;

  /** Whether the bytes are a number within the limits. The other methods then tell of it. */
  public boolean scan(byte[] bytes, int first, int last) {
    if (first == last || last - first > LONGEST) {
      return false;
    }
    text = bytes;
    from = first;
    to = last;
    start = bytes[first] == '-' || bytes[first] == '+' ? first + 1 : first;
    point = Digits.skip(bytes, start, last);
    fraction = point < last && bytes[point] == '.' ? point + 1 : point;
    exponent = 0;
    end = fraction == point ? point : Digits.skip(bytes, fraction, last);
    return (point > start || end > fraction)
        && point - start <= MOST_DIGITS
        && (end == last || scanExponent());
  }

  private boolean scanExponent() {
    boolean signed = end + 1 < to && (text[end + 1] == '-' || text[end + 1] == '+');
    int first = end + (signed ? 2 : 1);
    long size = first < to && to - first <= 8 ? Digits.parse(text, first, to - first) : -1;
    exponent = (int) (text[end + 1] == '-' ? -size : size);
    return (text[end] | 0x20) == 'e' && size >= 0 && size <= LARGEST_EXPONENT;
  }

  public BigDecimal toBigDecimal() {
    return new BigDecimal(Ascii.text(text, from, to));
  }

  /** The number as {@link ExactSum} packs it, which may be {@link ExactSum#WIDE}. */
  public long toPacked() {
    int places = end - fraction;
    int power = exponent - places;
    if (point - start + places > LONG_DIGITS || power > LONG_DIGITS) {
      return ExactSum.WIDE;
    }
    long size = digits(start, point) * Digits.powerOfTen(places) + digits(fraction, end);
    long packed = ExactSum.pack(text[from] == '-' ? -size : size, Math.max(0, -power));
    return power > 0 ? ExactSum.times(packed, Digits.powerOfTen(power)) : packed;
  }

  private long digits(int first, int last) {
    return first < last ? Digits.parse(text, first, last - first) : 0;
  }

  /** Makes the number a row's value. */
  public void store(Vector column, int row) {
    column.values[row] = toPacked();
    if (column.isWide(row)) {
      column.startWide(row).add(text, from, to);
    }
  }
}
