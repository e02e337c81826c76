package bigcount.base;

/** Amounts of bytes and of things, for code and for people. */
public final class Sizes {
  public static final int KB = 1 << 10;
  public static final int MB = 1 << 20;
  public static final long GB = 1L << 30;

  private Sizes() {}

  public static int clamp(long value, int least, int most) {
    return (int) Math.max(least, Math.min(most, value));
  }

  public static long divideUp(long amount, long parts) {
    return (amount + parts - 1) / parts;
  }

  /** For example "1.5 MiB". */
  public static String describe(long bytes) {
    int unit = (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10;
    if (unit == 0) {
      return bytes + " bytes";
    }
    long tenths = Math.round(bytes * 10.0 / (1L << 10 * unit));
    String amount = tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
    return amount + " " + "KMGTPE".charAt(unit - 1) + "iB";
  }

  /** For example "1,234,567". */
  public static String grouped(long count) {
    return grouped(Long.toString(count));
  }

  /** The digits have no sign, and may have a fraction. */
  public static String grouped(String digits) {
    StringBuilder text = new StringBuilder(digits);
    for (int at = (digits + ".").indexOf('.') - 3; at > 0; at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }

  /** For example "1 group" or "3,000 groups". */
  public static String amount(long count, String thing) {
    return grouped(count) + " " + thing + (count == 1 ? "" : "s");
  }

  public static String percent(double fraction) {
    return twoPlaces(100 * fraction) + "%";
  }

  /** Two places, without the start-up cost of a Formatter. */
  public static String twoPlaces(double value) {
    long hundredths = Math.round(value * 100);
    return hundredths / 100 + (hundredths % 100 < 10 ? ".0" : ".") + hundredths % 100;
  }
}
