package bigcount.print.report;

import bigcount.base.Sizes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/**
 * Ranges that grow with their distance from zero, as 1, 2, 5, 10, 20, 50 do.
 *
 * @param starts ends with a number that is above all the others
 */
record LogScale(List<BigDecimal> starts) implements Scale {
  /** Over more powers of ten than this, the ranges start only at such powers. */
  private static final int MOST_FINE_POWERS = 8;

  private static final int MOST_COARSE_RANGES = 20;

  /** Numbers nearer to zero than {@code smallest} share one range on each side of it. */
  static LogScale of(BigDecimal least, BigDecimal greatest, BigDecimal smallest) {
    int first = power(smallest);
    int powers = Math.max(0, power(greatest.max(least.negate())) - first) + 1;
    int stride = (int) Sizes.divideUp(powers, MOST_COARSE_RANGES);
    TreeSet<BigDecimal> all = new TreeSet<>(List.of(BigDecimal.ZERO));
    for (int power = first; power <= first + powers + stride; power += stride) {
      for (int factor : powers <= MOST_FINE_POWERS ? List.of(1, 2, 5) : List.of(1)) {
        all.add(BigDecimal.valueOf(factor).scaleByPowerOfTen(power));
        all.add(BigDecimal.valueOf(-factor).scaleByPowerOfTen(power));
      }
    }
    return new LogScale(
        new ArrayList<>(all.subSet(all.floor(least), true, all.higher(greatest), true)));
  }

  /** The power of ten of a number's first digit. */
  private static int power(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }

  @Override
  public int count() {
    return starts.size() - 1;
  }

  @Override
  public BigDecimal start(int bin) {
    return starts.get(bin);
  }

  @Override
  public int indexOf(BigDecimal value) {
    int found = Collections.binarySearch(starts, value);
    return found >= 0 ? found : -found - 2;
  }

  @Override
  public boolean oneValueEach() {
    return false;
  }
}
