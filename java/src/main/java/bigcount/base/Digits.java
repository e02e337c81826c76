package bigcount.base;

/** Integers to and from decimal digits, eight digits at a time. */
public final class Digits {
  /** The longest integer, sign included. */
  public static final int MAX_LENGTH = 20;

  /** A word XOR this holds the values of its digits. */
  public static final long ZEROS = 0x3030303030303030L;

  private static final long PAST_NINE = 0x7676767676767676L;
  public static final long FOUR_DIGITS = 10_000;
  static final long EIGHT_DIGITS = 100_000_000L;

  private static final long[] POWERS = new long[19];

  static {
    POWERS[0] = 1;
    for (int exponent = 1; exponent < POWERS.length; exponent++) {
      POWERS[exponent] = POWERS[exponent - 1] * 10;
    }
  }

  private Digits() {}

  public static long powerOfTen(int exponent) {
    return POWERS[exponent];
  }

  /** Where a run of digits ends. */
  public static int skip(byte[] bytes, int from, int to) {
    int at = from;
    int digits;
    do {
      digits = Words.first(Words.notDigits(Words.get(bytes, at)));
      at += digits;
    } while (digits == 8 && at < to);
    return Math.min(at, to);
  }

  /** The value of 1 to 19 digits; negative if a byte is no digit or the value passes 2^63 - 1. */
  public static long parse(byte[] bytes, int from, int length) {
    long first = Words.get(bytes, from) ^ ZEROS;
    if (length <= 8) {
      long digits = first << (-length << 3);
      return areDigits(digits, 0) ? value(digits) : -1;
    }
    long low = Words.get(bytes, from + length - 8) ^ ZEROS;
    long high = first << (-length << 3);
    if (!areDigits(high, low)) {
      return -1;
    }
    return length <= 16
        ? value(high) * EIGHT_DIGITS + value(low)
        : parseLongest(high, Words.get(bytes, from + length - 16) ^ ZEROS, low);
  }

  private static long parseLongest(long high, long middle, long low) {
    return areDigits(middle, 0)
        ? (value(high) * EIGHT_DIGITS + value(middle)) * EIGHT_DIGITS + value(low)
        : -1;
  }

  private static boolean areDigits(long a, long b) {
    return (aboveNine(a) | aboveNine(b)) == 0;
  }

  /** The high bit of each byte that is no digit's value, and perhaps of the byte behind it. */
  public static long aboveNine(long values) {
    return (values + PAST_NINE | values) & Words.HIGH_BITS;
  }

  /** Eight digit values, the most significant in the lowest byte. */
  public static long value(long digits) {
    long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
    return (fours * (10_000L << 32 | 1)) >>> 32;
  }

  /** Writes the value and returns where it ends. */
  public static int write(long value, byte[] bytes, int at) {
    if (value >= 0) {
      return writeMagnitude(value, bytes, at);
    }
    bytes[at] = '-';
    // The last digit goes apart, because the smallest long has no positive twin.
    int end = value <= -10 ? writeMagnitude(-(value / 10), bytes, at + 1) : at + 1;
    bytes[end] = (byte) ('0' - value % 10);
    return end + 1;
  }

  private static int writeMagnitude(long value, byte[] bytes, int at) {
    if (value < EIGHT_DIGITS) {
      return writeLeading(value, bytes, at);
    }
    long high = value / EIGHT_DIGITS;
    int end = high < EIGHT_DIGITS ? writeLeading(high, bytes, at) : writeMagnitude(high, bytes, at);
    Words.put(bytes, end, spread(value - high * EIGHT_DIGITS) | ZEROS);
    return end + 8;
  }

  private static int writeLeading(long value, byte[] bytes, int at) {
    long digits = spread(value);
    int zeros = Words.first(digits | 1L << 56);
    Words.put(bytes, at, (digits | ZEROS) >>> (zeros << 3));
    return at + 8 - zeros;
  }

  /** The four characters of a value below {@link #FOUR_DIGITS}. */
  public static long four(long value) {
    return (spread(value) | ZEROS) >>> Integer.SIZE;
  }

  /** One digit a byte; the multiplications stand for divisions by 100 and 10 in every lane. */
  static long spread(long value) {
    long upper = value / FOUR_DIGITS;
    long fours = upper | (value - upper * FOUR_DIGITS) << 32;
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - hundreds * 100) << 16;
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (pairs - tens * 10) << 8;
  }
}
