package bigcount.base;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers that are no 64-bit integers: their sortable codes and their shortest plain spelling. */
public final class Decimals {
  /** Every integer up to this size is also a double. */
  public static final long EXACT_LIMIT = 1L << 53;

  /** So many digits survive a double. */
  public static final int DOUBLE_DIGITS = 15;

  private static final long FEW_DIGITS = Digits.powerOfTen(DOUBLE_DIGITS);
  private static final int FRACTION_BITS = 52;

  /** Ten times this power of two fits a long. */
  private static final int LONGEST_SHIFT = 59;

  /** The powers of ten that doubles hold exactly. */
  private static final double[] POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private Decimals() {}

  /** A long that sorts as the double does. */
  public static long code(double value) {
    return flip(Double.doubleToRawLongBits(value));
  }

  public static double value(long code) {
    return Double.longBitsToDouble(flip(code));
  }

  private static long flip(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }

  /** Whether the double is a 64-bit integer, and so never travels as a decimal. */
  public static boolean isInteger(double value) {
    return value == (long) value && value < 0x1p63;
  }

  /** Correctly rounded for digits up to {@link #EXACT_LIMIT} and up to 22 places. */
  public static double scale(long digits, int places) {
    return digits / POWERS[places];
  }

  /**
   * The double that prints as just this packed number. NaN if there is none, or if that is hard to
   * tell.
   */
  public static double toDouble(long packed) {
    long digits = Math.abs(ExactSum.digits(packed));
    int places = ExactSum.places(packed);
    if (places >= POWERS.length) {
      return Double.NaN;
    }
    // Printed doubles have 14 to 17 digits at random, so all of those take the same way.
    double size = digits < FEW_DIGITS / 100 ? Double.NaN : ofShortest(digits, places);
    return Math.copySign(
        Double.isNaN(size) && digits < FEW_DIGITS ? scale(digits, places) : size, packed);
  }

  /**
   * The double of which these are the shortest digits. NaN also beside a power of two, where the
   * doubles' spacing changes, and for a tie.
   */
  private static double ofShortest(long digits, int places) {
    // Dividing rounds twice and may be one double off, which the remainder shows.
    double guess = scale(digits, places);
    long bits = Double.doubleToRawLongBits(guess);
    long fraction = bits & (1L << FRACTION_BITS) - 1;
    int shift = FRACTION_BITS - Math.getExponent(guess);
    // On this scale the doubles lie one divisor apart, and the decimals one unit.
    long divisor = Digits.powerOfTen(places);
    long unit = 1L << shift;
    // Both terms overflow, but they differ by less than two divisors, which a long holds.
    long rest = digits * unit - (fraction | 1L << FRACTION_BITS) * divisor;
    long step = (divisor - 2 * rest >>> 63) - (divisor + 2 * rest >>> 63);
    rest -= step * divisor;
    // No other decimal of this length may be as near, and no shorter one near enough.
    long toShorter = digits % 10 * unit - rest;
    long within = 2 * Math.abs(rest) + 1;
    long reach = (divisor >> 1) + 1;
    long doubts =
        unit - within | divisor - within | toShorter - reach | 10 * unit - toShorter - reach;
    return doubts < 0 || shift <= 0 || shift > LONGEST_SHIFT || fraction <= 1
        ? Double.NaN
        : Double.longBitsToDouble(bits + step);
  }

  /**
   * Makes a row's decimal the key of that row in a batch, as the nearest long or double. The key
   * stays text if the form has no such number for it.
   */
  public static void makeKey(Vector decimals, Batch keys, int row, NumberForm form) {
    BigDecimal exact = decimals.decimal(row);
    double nearest = JavaDoubleParser.parseDouble(exact.toString());
    // Doubles have no fractions up here, so one is rounded as it would be just below.
    boolean small = Math.abs(nearest) < EXACT_LIMIT;
    BigInteger whole = small ? null : exact.setScale(0, RoundingMode.HALF_EVEN).toBigInteger();
    if (!small && whole.bitLength() < Long.SIZE) {
      keys.kind[row] = Batch.INTEGER;
      keys.number[row] = whole.longValue();
    } else if (small || form == NumberForm.DOUBLES && Double.isFinite(nearest)) {
      keys.kind[row] = isInteger(nearest) ? Batch.INTEGER : Batch.DECIMAL;
      keys.number[row] = isInteger(nearest) ? (long) nearest : code(nearest);
    }
    boolean mayRound = form == NumberForm.NEAREST || form == NumberForm.DOUBLES;
    if (!mayRound && keys.kind[row] != Batch.TEXT && keys.numberOf(row).compareTo(exact) != 0) {
      keys.kind[row] = Batch.TEXT;
    }
  }

  /** The number as it is printed. */
  public static BigDecimal toBigDecimal(byte kind, long number) {
    return kind == Batch.INTEGER ? BigDecimal.valueOf(number) : shortest(value(number));
  }

  /**
   * The fewest digits that read back as a fraction, as {@link ExactSum} packs them; WIDE if they *
   * do not fit, or are hard to tell.
   */
  static long toPacked(double value) {
    double size = Math.abs(value);
    int places = 1;
    for (; places < POWERS.length && size * POWERS[places] < 1e15; places++) {
      long digits = (long) (size * POWERS[places] + 0.5);
      if (scale(digits, places) == size) {
        return ExactSum.pack(value < 0 ? -digits : digits, places);
      }
    }
    // Beyond 15 digits, 128 bits show exactly whether a decimal is within half a step of the
    // double.
    int shift = FRACTION_BITS - Math.getExponent(size);
    long bits = (long) Math.scalb(size, shift);
    for (; places <= ExactSum.MOST_PLACES && shift > 0 && shift < Long.SIZE - 1; places++) {
      long unit = Digits.powerOfTen(places);
      long rest = bits * unit << -shift >> -shift;
      long digits =
          (Math.multiplyHigh(bits, unit) << -shift | bits * unit >>> shift) + (rest >>> 63);
      if (2 * Math.abs(rest) < unit) {
        boolean tie = rest == -1L << shift - 1;
        return tie ? ExactSum.WIDE : ExactSum.pack(value < 0 ? -digits : digits, places);
      }
    }
    return ExactSum.WIDE;
  }

  /** Appends the fewest digits that read back as the double, with no exponent. */
  public static void append(double value, ByteBuilder out) {
    long packed = toPacked(value);
    if (packed != ExactSum.WIDE) {
      appendPacked(packed, out);
      return;
    }
    String text = DoubleToDecimal.toString(value);
    out.add(text.indexOf('E') < 0 ? text : shortest(new BigDecimal(text), value).toPlainString());
  }

  /** With no exponent and no zeros at the end of a fraction. */
  public static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  /** Roughly, even for sums that are beyond a double. Of nothing, any part is 0. */
  public static double ratio(BigDecimal part, BigDecimal whole) {
    double rough = part.doubleValue() / whole.doubleValue();
    if (rough != 0 && Double.isFinite(rough)) {
      return rough;
    }
    return whole.signum() == 0 ? 0 : part.divide(whole, MathContext.DECIMAL64).doubleValue();
  }

  /** The exact quotient, rounded once to a double. */
  public static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
    int scale = Math.max(dividend.scale(), divisor.scale());
    BigInteger above = dividend.setScale(scale).unscaledValue().abs();
    BigInteger below = divisor.setScale(scale).unscaledValue().abs();
    // With more bits than a double has, and one that says whether any are left over, it rounds as
    // the whole would.
    int shift = 64 + below.bitLength() - above.bitLength();
    below = below.shiftLeft(Math.max(0, -shift));
    BigInteger[] parts = above.shiftLeft(Math.max(0, shift)).divideAndRemainder(below);
    BigInteger bits = parts[0].shiftLeft(1).add(BigInteger.valueOf(parts[1].signum()));
    double size = Math.scalb(bits.doubleValue(), -shift - 1);
    if (above.signum() != 0 && (size < Double.MIN_NORMAL || Double.isInfinite(size))) {
      return dividend.divide(divisor, MathContext.DECIMAL64);
    }
    return shortest(dividend.signum() * divisor.signum() * size);
  }

  /** Appends a number that {@link ExactSum} has packed, in its shortest plain form. */
  public static void appendPacked(long packed, ByteBuilder out) {
    long digits = Math.abs(ExactSum.digits(packed));
    int places = ExactSum.places(packed);
    for (; places > 0 && digits % 10 == 0; places--) {
      digits /= 10;
    }
    if (packed < 0) {
      out.add('-');
    }
    long unit = Digits.powerOfTen(places);
    out.addInteger(places == 0 ? digits : digits / unit);
    if (places > 0) {
      // The leading 1 keeps the fraction's zeros, and then makes way for the point.
      int point = out.size();
      out.addInteger(unit + digits % unit).array()[point] = '.';
    }
  }

  /** Double.toString is not always shortest before Java 19, and output must not vary by JDK. */
  private static BigDecimal shortest(double value) {
    return shortest(new BigDecimal(DoubleToDecimal.toString(value)), value);
  }

  private static BigDecimal shortest(BigDecimal digits, double value) {
    // Java's rule is two digits at least, as in 4.9E-324.
    BigDecimal single = digits.precision() == 2 ? digits.round(new MathContext(1)) : null;
    return (single != null && single.doubleValue() == value ? single : digits).stripTrailingZeros();
  }
}
