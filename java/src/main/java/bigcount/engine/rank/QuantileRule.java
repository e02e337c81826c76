package bigcount.engine.rank;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/**
 * Which values some quantiles are made of, and how. Interpolation is exact decimal arithmetic on
 * the values as they print.
 *
 * @param discrete whether the nearest rank is taken instead
 */
public record QuantileRule(List<BigDecimal> quantiles, boolean discrete) {
  /** Where the quantile lies among the sorted values, from 0. */
  private BigDecimal place(BigDecimal quantile, long total) {
    if (discrete) {
      long nearest = round(quantile.multiply(BigDecimal.valueOf(total)), RoundingMode.CEILING);
      return BigDecimal.valueOf(Math.max(0, nearest - 1));
    }
    return quantile.multiply(BigDecimal.valueOf(total - 1));
  }

  /** The ranks that {@link #value} will ask for, sorted. */
  public long[] ranks(long total) {
    long[] ranks = new long[2 * quantiles.size()];
    for (int index = 0; index < quantiles.size(); index++) {
      BigDecimal place = place(quantiles.get(index), total);
      ranks[2 * index] = round(place, RoundingMode.FLOOR);
      ranks[2 * index + 1] = round(place, RoundingMode.CEILING);
    }
    Arrays.sort(ranks);
    return ranks;
  }

  public BigDecimal value(BigDecimal quantile, SortedValues values) {
    // Millions of groups mostly have one number each.
    if (values.count() == 1) {
      return values.at(0);
    }
    BigDecimal place = place(quantile, values.count());
    long rank = round(place, RoundingMode.FLOOR);
    BigDecimal fraction = place.subtract(BigDecimal.valueOf(rank));
    BigDecimal lower = values.at(rank);
    return fraction.signum() == 0
        ? lower
        : lower.add(values.at(rank + 1).subtract(lower).multiply(fraction));
  }

  private static long round(BigDecimal value, RoundingMode mode) {
    return value.setScale(0, mode).longValue();
  }
}
