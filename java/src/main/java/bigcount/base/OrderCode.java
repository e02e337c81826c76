package bigcount.base;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Any decimal as one long that sorts as it does: its power of ten, its first 17 digits, and a last
 * bit that is set if those do not tell it all. Only numbers with the same odd code need a closer
 * look.
 */
public final class OrderCode {
  private static final int DIGITS = 17;
  private static final long ONE_POWER = Digits.powerOfTen(DIGITS);
  private static final int POWER_BIAS = 22;
  private static final int POWERS = 45;

  private OrderCode() {}

  public static boolean isExact(long code) {
    return (code & 1) == 0;
  }

  /** Whether {@link #of(long, int)} takes a packed number's digits. */
  public static boolean isShort(long digits) {
    return Math.abs(digits) < ONE_POWER;
  }

  /** The code of up to 17 digits, of which so many stand behind the decimal point. */
  public static long of(long digits, int places) {
    long size = Math.abs(digits);
    // 1233 / 4096 is just above the logarithm of 2, so this is the length or one less.
    int length = (Long.SIZE - Long.numberOfLeadingZeros(size)) * 1233 >>> 12;
    length += (int) (Digits.powerOfTen(length) - 1 - size >>> 63);
    return Long.signum(digits) * code(length - places, size * Digits.powerOfTen(DIGITS - length));
  }

  private static long code(int power, long leading) {
    return ((power + POWER_BIAS) * ONE_POWER + leading) * 2;
  }

  /** The code of a row that has a value. */
  public static long of(Vector decimals, int row) {
    if (decimals.isWide(row)) {
      return of(decimals.decimal(row));
    }
    long digits = ExactSum.digits(decimals.values[row]);
    int places = ExactSum.places(decimals.values[row]);
    return isShort(digits)
        ? of(digits, places)
        : of(digits / 10, places - 1) + Long.signum(digits % 10);
  }

  private static long of(BigDecimal number) {
    int power = number.precision() - number.scale();
    if (power + POWER_BIAS < 0 || power + POWER_BIAS >= POWERS) {
      return number.signum() * (power < 0 ? 1 : 2 * POWERS * ONE_POWER + 1);
    }
    BigDecimal digits = number.abs().scaleByPowerOfTen(DIGITS - power);
    BigDecimal leading = digits.setScale(0, RoundingMode.DOWN);
    return number.signum() * (code(power, leading.longValue()) + digits.compareTo(leading));
  }

  /** The number of an exact code. */
  public static BigDecimal toBigDecimal(long code) {
    long size = Math.abs(code) / 2;
    long digits = size % ONE_POWER;
    int places = DIGITS + POWER_BIAS - (int) (size / ONE_POWER);
    // BigDecimal is slow to drop zeros.
    for (; digits != 0 && digits % 100 == 0; places -= 2) {
      digits /= 100;
    }
    return code == 0 ? BigDecimal.ZERO : BigDecimal.valueOf(Long.signum(code) * digits, places);
  }
}
