package bigcount.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The answers, worked out the obvious way in memory. */
public final class Plain {
  private Plain() {}

  public static <K> TreeMap<K, Long> counts(Collection<K> keys, Comparator<K> order) {
    TreeMap<K, Long> counts = new TreeMap<>(order);
    keys.forEach(key -> counts.merge(key, 1L, Long::sum));
    return counts;
  }

  /** The rows of count, from counts in key order. */
  public static List<String> byCount(Map<?, Long> counts) {
    return counts.entrySet().stream()
        .sorted((a, b) -> Long.compare(b.getValue(), a.getValue()))
        .map(Plain::row)
        .toList();
  }

  public static String row(Map.Entry<?, Long> entry) {
    return entry.getValue() + "\t" + entry.getKey();
  }

  /** What count prints for text keys. */
  public static String table(Collection<String> keys) {
    return lines(byCount(counts(keys, Comparator.naturalOrder())).stream());
  }

  public static String lines(Stream<?> rows) {
    return rows.map(row -> row + "\n").collect(Collectors.joining());
  }

  /**
   * The key that --numeric makes of a spelling: exact from 2^63 on, and for integers; else a
   * double.
   */
  public static String number(String spelling) {
    BigDecimal exact = new BigDecimal(spelling);
    if (isLong(exact)) {
      return Long.toString(exact.longValue());
    }
    BigDecimal rounded = exact.setScale(0, RoundingMode.HALF_EVEN);
    if (exact.abs().compareTo(BigDecimal.valueOf(1L << 53)) >= 0) {
      return (isLong(rounded) ? rounded : exact).stripTrailingZeros().toPlainString();
    }
    double value = Double.parseDouble(spelling);
    BigDecimal nearest = new BigDecimal(value);
    if (isLong(nearest)) {
      return Long.toString(nearest.longValue());
    }
    int digits = 1;
    while (nearest.round(halfEven(digits)).doubleValue() != value) {
      digits++;
    }
    return nearest.round(halfEven(digits)).stripTrailingZeros().toPlainString();
  }

  private static MathContext halfEven(int digits) {
    return new MathContext(digits, RoundingMode.HALF_EVEN);
  }

  private static boolean isLong(BigDecimal value) {
    return value.compareTo(BigDecimal.valueOf(value.longValue())) == 0;
  }

  /** As assertEquals, but shows only where two long texts part. */
  public static void assertSameText(String expected, String actual, String context) {
    int at = 0;
    int shared = Math.min(expected.length(), actual.length());
    while (at < shared && expected.charAt(at) == actual.charAt(at)) {
      at++;
    }
    assertEquals(around(expected, at), around(actual, at), context + ", at byte " + at);
  }

  private static String around(String text, int at) {
    return text.substring(Math.max(0, at - 60), Math.min(text.length(), at + 60));
  }
}
