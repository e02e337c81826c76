package bigcount.print.report;

import bigcount.base.Sizes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/**
 * Ranges that follow each other, and together cover some numbers.
 *
 * @param starts ends with a number that is above all the others
 * @param oneValueEach whether each range can hold only one integer
 * @param grows whether the ranges are wider the further they lie from zero
 */
record Bins(List<BigDecimal> starts, boolean oneValueEach, boolean grows) {
  /** Over more powers of ten than this, growing ranges start only at such powers. */
  private static final int MOST_FINE_POWERS = 8;

  private static final int MOST_COARSE_RANGES = 20;
  private static final List<Integer> ROUND_FACTORS = List.of(1, 2, 5);

  /** Of one round width, and about {@code most} at most. Without fractions, that is 1 or more. */
  static Bins equal(BigDecimal least, BigDecimal greatest, boolean fractions, int most) {
    BigDecimal width = roundWidth(greatest.subtract(least), fractions, most);
    BigDecimal start = least.divide(width, 0, RoundingMode.FLOOR).multiply(width);
    List<BigDecimal> starts = new ArrayList<>(List.of(start));
    while (start.compareTo(greatest) <= 0) {
      start = start.add(width);
      starts.add(start);
    }
    return new Bins(starts, !fractions && width.compareTo(BigDecimal.ONE) == 0, false);
  }

  /** The least round number of which so many are more than the span. */
  static BigDecimal roundWidth(BigDecimal span, boolean fractions, int most) {
    for (int power = fractions ? power(span) - 2 : Math.max(0, power(span) - 2); ; power++) {
      for (int factor : ROUND_FACTORS) {
        BigDecimal width = BigDecimal.valueOf(factor, -power);
        if (width.multiply(BigDecimal.valueOf(most)).compareTo(span) > 0) {
          return width;
        }
      }
    }
  }

  /**
   * Ranges that grow with their distance from zero, as 1, 2, 5, 10, 20, 50 do. Numbers nearer to
   * zero than {@code smallest} share one range on each side of it.
   */
  static Bins growing(BigDecimal least, BigDecimal greatest, BigDecimal smallest) {
    int first = power(smallest);
    int powers = Math.max(0, power(greatest.max(least.negate())) - first) + 1;
    int stride = (int) Sizes.divideUp(powers, MOST_COARSE_RANGES);
    TreeSet<BigDecimal> all = new TreeSet<>(List.of(BigDecimal.ZERO));
    for (int power = first; power <= first + powers + stride; power += stride) {
      for (int factor : powers <= MOST_FINE_POWERS ? ROUND_FACTORS : List.of(1)) {
        all.add(BigDecimal.valueOf(factor, -power));
        all.add(BigDecimal.valueOf(-factor, -power));
      }
    }
    return new Bins(
        List.copyOf(all.subSet(all.floor(least), true, all.higher(greatest), true)), false, true);
  }

  /** The power of ten of a number's first digit. */
  static int power(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }

  int count() {
    return starts.size() - 1;
  }

  BigDecimal start(int bin) {
    return starts.get(bin);
  }

  int indexOf(BigDecimal value) {
    int found = Collections.binarySearch(starts, value);
    return found >= 0 ? found : -found - 2;
  }
}
