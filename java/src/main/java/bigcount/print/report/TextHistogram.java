package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.engine.group.NumberList;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.rank.SortedValues;
import bigcount.print.Chart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The histogram that stats draws below its figures. */
public record TextHistogram(Scale scale) {
  /** The quantiles that choose the scale: the extremes, and where the bulk of the numbers lies. */
  public static final QuantileRule MARKS =
      new QuantileRule(
          List.of(
              BigDecimal.ZERO,
              BigDecimal.valueOf(1, 1),
              BigDecimal.valueOf(5, 1),
              BigDecimal.valueOf(9, 1),
              BigDecimal.ONE),
          true);

  private static final int MOST_BINS = 20;

  /**
   * The ranges are equal, unless a few far values would then squeeze the bulk into one or two bars,
   * as they do with sizes and durations.
   */
  public static TextHistogram of(SortedValues values, boolean fractions) {
    List<BigDecimal> marks = new ArrayList<>();
    for (BigDecimal quantile : MARKS.quantiles()) {
      marks.add(MARKS.value(quantile, values));
    }
    BigDecimal least = marks.get(0);
    BigDecimal greatest = marks.get(4);
    Bins equal = Bins.of(least, greatest, fractions, MOST_BINS);
    boolean squeezed = equal.indexOf(marks.get(3)) - equal.indexOf(marks.get(1)) <= 1;
    // Between numbers of about one size, ranges that double are no finer than equal ones.
    boolean spread =
        least.signum() * greatest.signum() <= 0
            || least
                    .abs()
                    .max(greatest.abs())
                    .compareTo(least.abs().min(greatest.abs()).movePointRight(2))
                > 0;
    if (!squeezed || !spread || equal.oneValueEach() || least.compareTo(greatest) == 0) {
      return new TextHistogram(equal);
    }
    return new TextHistogram(LogScale.of(least, greatest, smallest(marks, fractions)));
  }

  /** The size down to which numbers are told apart: a tenth of the smallest that was looked at. */
  private static BigDecimal smallest(List<BigDecimal> marks, boolean fractions) {
    BigDecimal smallest = marks.get(0).abs().max(marks.get(marks.size() - 1).abs());
    for (BigDecimal mark : marks) {
      smallest = mark.signum() == 0 ? smallest : smallest.min(mark.abs());
    }
    return fractions ? smallest.movePointLeft(1) : smallest.movePointLeft(1).max(BigDecimal.ONE);
  }

  /** Draws the histogram of one group's numbers, and an empty line below it. */
  public static void draw(NumberList values, ByteBuilder out) {
    boolean[] fractions = {false};
    values.forEach((value, times) -> fractions[0] |= value.stripTrailingZeros().scale() > 0);
    TextHistogram histogram = of(values, fractions[0]);
    long[] counts = new long[histogram.scale.count()];
    values.forEach((value, times) -> counts[histogram.scale.indexOf(value)] += times);
    histogram.draw(counts, out);
    out.add('\n');
  }

  /** Each bar is labelled with the lowest number that it may hold. */
  public void draw(long[] counts, ByteBuilder out) {
    long total = 0;
    long highest = 0;
    for (long count : counts) {
      total += count;
      highest = Math.max(highest, count);
    }
    Chart chart = new Chart(total, highest);
    out.add('\n');
    for (int bin = 0; bin < counts.length; bin++) {
      out.add(chart.columns(BigDecimal.valueOf(counts[bin])));
      out.add(scale.oneValueEach() ? "" : "from ").add(Histogram.label(scale.start(bin))).add('\n');
    }
    if (scale instanceof LogScale) {
      out.add("(the ranges grow, since a few values lie far from the rest)\n");
    }
  }
}
