package bigcount.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as the table shows them. */
final class Units {
  private Units() {}

  static String digits(double value, int significant) {
    return new BigDecimal(value, new MathContext(significant)).stripTrailingZeros().toPlainString();
  }

  static String seconds(double seconds) {
    return seconds < 1 ? Math.round(seconds * 1000) + " ms" : digits(seconds, 3) + " s";
  }

  static String ratio(double ratio) {
    return digits(ratio, ratio < 1 ? 2 : 3) + "x";
  }

  static String size(long bytes) {
    if (bytes < 1_000_000) {
      return Math.round(bytes / 1e3) + " KB";
    }
    return bytes < 1_000_000_000
        ? Math.round(bytes / 1e6) + " MB"
        : digits(Math.round(bytes / 1e7) / 100.0, 6) + " GB";
  }

  /** In the binary units of a cap. */
  static String memory(long bytes) {
    return (bytes >> 20) + " MiB";
  }

  /** The bytes in a cap such as 512M or 1G. */
  static long capBytes(String cap) {
    return Long.parseLong(cap.substring(0, cap.length() - 1)) << (cap.endsWith("G") ? 30 : 20);
  }

  static String cap(long bytes) {
    return bytes % (1 << 30) == 0 ? (bytes >> 30) + "G" : (bytes >> 20) + "M";
  }
}
