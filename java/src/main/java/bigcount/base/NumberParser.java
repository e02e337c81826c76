package bigcount.base;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Reads any plain or scientific spelling of a number, on one thread. */
public final class NumberParser {
  /** The most digits before the decimal point, and the most places to shift it by. */
  public static final int MOST_DIGITS = 100;

  private static final int LARGEST_EXPONENT = 400;
  private static final int LONGEST = 1500;

  /** So many digits fit a long. */
  private static final int LONG_DIGITS = 18;

  private final ByteBuilder digits = new ByteBuilder(0);
  private long number;

  /** The parts of what {@link #scan} saw last: sign, start, point, fraction, end, exponent. */
  private byte[] text;

  private int from;
  private int start;
  private int point;
  private int fraction;
  private int end;
  private int to;
  private int exponent;

  /** What the last successful {@link #convert} found. */
  public long number() {
    return number;
  }

  /** Whether the bytes are a number within the limits. The other methods then tell of it. */
  public boolean scan(byte[] bytes, int first, int last) {
    if (first == last || last - first > LONGEST) {
      return false;
    }
    return scanParts(bytes, first, last)
        && point - start <= MOST_DIGITS
        && Math.abs(exponent) <= LARGEST_EXPONENT;
  }

  /** As {@link #scan}, for a sum that was stored. It may be beyond the limits for input. */
  public void scanStored(ByteBuilder sum) {
    scanParts(sum.array(), 0, sum.size());
  }

  private boolean scanParts(byte[] bytes, int first, int last) {
    text = bytes;
    from = first;
    to = last;
    start = bytes[first] == '-' || bytes[first] == '+' ? first + 1 : first;
    point = Digits.skip(bytes, start, last);
    fraction = point < last && bytes[point] == '.' ? point + 1 : point;
    exponent = 0;
    end = fraction == point ? point : Digits.skip(bytes, fraction, last);
    return digitCount() > 0 && (end == last || scanExponent());
  }

  private boolean scanExponent() {
    boolean signed = end + 1 < to && (text[end + 1] == '-' || text[end + 1] == '+');
    int first = end + (signed ? 2 : 1);
    long size = first < to && to - first <= 8 ? Digits.parse(text, first, to - first) : -1;
    exponent = (int) (text[end + 1] == '-' ? -size : size);
    return (text[end] | 0x20) == 'e' && size >= 0;
  }

  int digitCount() {
    return point - start + end - fraction;
  }

  /**
   * Up to 18 of the digits as an integer. They are numbered from 0, and the point is passed over.
   */
  long digits(int first, int last) {
    int whole = point - start;
    int split = Sizes.clamp(whole, first, last);
    long before = split > first ? Digits.parse(text, start + first, split - first) : 0;
    long behind = last > split ? Digits.parse(text, fraction + split - whole, last - split) : 0;
    return before * Digits.powerOfTen(last - split) + behind;
  }

  /** The number is its digits, read as an integer, times ten to this power. */
  int powerOfLastDigit() {
    return exponent - (end - fraction);
  }

  /** The number to some 15 digits, however long it is. */
  public double roughValue() {
    int zeros = 0;
    while (zeros < digitCount() && digits(zeros, zeros + 1) == 0) {
      zeros++;
    }
    int used = Math.min(digitCount() - zeros, LONG_DIGITS);
    if (used == 0) {
      return 0;
    }
    double leading = (double) digits(zeros, zeros + used) / Digits.powerOfTen(used - 1);
    return (isNegative() ? -leading : leading)
        * Math.pow(10, powerOfLastDigit() + digitCount() - zeros - 1);
  }

  boolean isNegative() {
    return text[from] == '-';
  }

  /**
   * Makes the nearest long or double of the number, and returns {@link Batch#INTEGER} or {@link
   * Batch#DECIMAL}; or {@link Batch#TEXT} for one beyond the longs.
   */
  public byte convert() {
    double value = JavaDoubleParser.parseDouble(text, from, to - from);
    if (Math.abs(value) > 0x1p63) {
      return Batch.TEXT;
    }
    if (Math.abs(value) >= Decimals.EXACT_LIMIT) {
      BigDecimal exact = toBigDecimal();
      // Doubles have no fractions up here, so one is rounded as it would be just below.
      BigInteger nearest = exact.setScale(0, RoundingMode.HALF_EVEN).toBigInteger();
      number = nearest.longValue();
      return nearest.bitLength() < Long.SIZE ? Batch.INTEGER : Batch.TEXT;
    }
    return keep(value);
  }

  /**
   * Makes a long or a double of what {@link #convert} left as text, unless it is too large for
   * that.
   */
  public byte roundToDouble() {
    double value = toBigDecimal().doubleValue();
    return Double.isInfinite(value) ? Batch.TEXT : keep(value);
  }

  private byte keep(double value) {
    boolean integer = Decimals.isInteger(value);
    number = integer ? (long) value : Decimals.code(value);
    return integer ? Batch.INTEGER : Batch.DECIMAL;
  }

  /**
   * Whether what {@link #convert} returned, of this kind, prints as exactly the number that was
   * written.
   */
  public boolean isExact(byte kind) {
    if (kind == Batch.TEXT
        || digitCount() <= Decimals.DOUBLE_DIGITS && Math.abs(exponent) < LARGEST_EXPONENT / 2) {
      return true;
    }
    return Decimals.toBigDecimal(kind, number).compareTo(toBigDecimal()) == 0;
  }

  public BigDecimal toBigDecimal() {
    return new BigDecimal(Ascii.text(text, from, to));
  }

  /** The number as {@link ExactSum} packs it, which may be {@link ExactSum#WIDE}. */
  public long toPacked() {
    int power = powerOfLastDigit();
    if (digitCount() > LONG_DIGITS || power > LONG_DIGITS) {
      return ExactSum.WIDE;
    }
    long size = digits(0, digitCount());
    long packed = ExactSum.pack(isNegative() ? -size : size, Math.max(0, -power));
    return power > 0 && packed != ExactSum.WIDE
        ? ExactSum.times(packed, Digits.powerOfTen(power))
        : packed;
  }

  /** Makes the number a row's value. */
  public void store(Vector column, int row) {
    column.values[row] = toPacked();
    if (column.isWide(row)) {
      column.startWide(row).add(text, from, to);
    }
  }

  public void appendSortable(ByteBuilder out) {
    if (fraction == end) {
      SortableNumber.append(isNegative(), text, start, point, point - start + exponent, out);
      return;
    }
    digits.resize(0);
    digits.addShort(text, start, point).addShort(text, fraction, end);
    SortableNumber.append(
        isNegative(), digits.array(), 0, digits.size(), point - start + exponent, out);
  }
}
