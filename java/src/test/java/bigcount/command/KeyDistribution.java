package bigcount.command;

import bigcount.support.Choices;
import java.util.ArrayList;
import java.util.List;

/** The distributions of keys that have broken counting engines. */
enum KeyDistribution {
  ALL_DIFFERENT(false),
  ALL_SAME(false),
  ONE_KEY_HALF(false),
  SKEWED_WORDS(false),
  SORTED_WORDS(false),
  NEARLY_SORTED_WORDS(false),
  SHARED_PREFIXES(false),
  TRAILING_NULS(false),
  VERY_LONG(false),
  TEXT_AMONG_INTEGERS(false),
  SORTED_INTEGERS(true),
  CLUSTERED_INTEGERS(true),
  ONE_INTEGER_HALF(true),
  WIDE_INTEGERS(true),
  EXTREMES(true),
  AROUND_ZERO(true),
  DECIMALS(true),
  DECIMALS_AMONG_INTEGERS(true);

  private static final int LONGEST = 200_000;

  final boolean numbers;

  KeyDistribution(boolean numbers) {
    this.numbers = numbers;
  }

  /** The engine promises room only for keys of up to an eighth of a thread's memory. */
  long leastMemory() {
    return this == VERY_LONG ? 9 * LONGEST : 16_000;
  }

  List<String> keys(Choices luck, int wanted) {
    int count = this == VERY_LONG ? Math.min(wanted, 40) : wanted;
    List<String> keys = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      keys.add(numbers ? number(luck, index, count) : text(luck, index, count));
    }
    return keys;
  }

  private String text(Choices luck, int index, int count) {
    return switch (this) {
      case ALL_DIFFERENT -> "k" + Integer.toHexString(index * 0x9E3779B1);
      case ALL_SAME -> "same";
      case ONE_KEY_HALF -> luck.oneIn(2) ? "hot" : "cold" + luck.below(count);
      case SKEWED_WORDS -> luck.pick("w", "\u00C3\u00A9", "\u0080") + luck.size(count);
      case SORTED_WORDS -> "w" + (100_000 + index / 7) + "\u00E9".repeat(index % 7 / 3 * 9);
      case NEARLY_SORTED_WORDS ->
          "w" + (100_000 + (luck.oneIn(3000) ? luck.below(count) : index) / 2);
      case SHARED_PREFIXES -> "p".repeat(90 + 7 * luck.below(4)) + luck.soup(14, "p", "q");
      case TRAILING_NULS -> "n" + luck.soup(6, "\0", "\1", "\u00FF") + "\0".repeat(luck.below(18));
      case VERY_LONG -> "v".repeat(LONGEST >> luck.below(3)) + luck.below(12);
      default -> luck.pick("", "", "", "-", "0", "+") + luck.below(count) + luck.pick("", "", "x");
    };
  }

  private String number(Choices luck, int index, int count) {
    return switch (this) {
      case SORTED_INTEGERS -> Long.toString(1_600_000_000_000L + index * 2L / 3);
      case CLUSTERED_INTEGERS -> Long.toString((1L << 14 * luck.below(5)) + luck.below(count));
      case ONE_INTEGER_HALF -> Integer.toString(luck.oneIn(2) ? 77_777 : luck.below(200_000));
      case WIDE_INTEGERS -> Long.toString(luck.anyLong() >> (luck.oneIn(2) ? 0 : luck.below(64)));
      case EXTREMES -> Long.toString(Long.MAX_VALUE + luck.below(count + 1) - count / 2);
      case AROUND_ZERO -> Integer.toString(luck.below(count) - count / 2);
      case DECIMALS -> luck.pick("", "-") + luck.size(count) + "." + luck.below(30) + "1";
      default -> luck.pick("", "-") + anySize(luck, count);
    };
  }

  /** Integers that doubles can and cannot hold, between fractions and numbers past 64 bits. */
  private static String anySize(Choices luck, int count) {
    return switch (luck.below(6)) {
      case 0 -> Long.toString((1L << 53) + luck.below(9) - 4);
      case 1 -> Long.toString(Long.MAX_VALUE - luck.below(3000));
      case 2 ->
          luck.pick(
              "9223372036854775808",
              "89014103211118510721",
              "007",
              "2.50",
              "1e19",
              "2.5e30",
              "1e-30",
              "4503599627370495.5");
      case 3 -> luck.below(count) + ".5";
      default -> Integer.toString(luck.below(count));
    };
  }
}
