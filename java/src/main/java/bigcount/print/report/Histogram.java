package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.engine.exchange.Order;
import bigcount.engine.group.NumberList;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.top.GroupTotals;
import bigcount.print.Chart;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Counts numbers in bins, and draws them as text below the figures of stats. */
public record Histogram(Bins bins, long[] counts) {
  /** The quantiles that choose the bins: the extremes, and where the bulk of the numbers lies. */
  public static final QuantileRule MARKS =
      new QuantileRule(
          Stream.of("0", "0.1", "0.5", "0.9", "1").map(BigDecimal::new).toList(), true);

  private static final int MOST_LINES = 20;

  Histogram(Bins bins) {
    this(bins, new long[bins.count()]);
  }

  /**
   * An empty one for these numbers. The ranges are equal, unless a few far values would then
   * squeeze the bulk into one or two bars, as they do with sizes and durations.
   */
  public static Histogram fitting(SortedValues values, boolean fractions) {
    List<BigDecimal> marks = MARKS.quantiles().stream().map(at -> MARKS.value(at, values)).toList();
    BigDecimal least = marks.get(0);
    BigDecimal greatest = marks.get(4);
    BigDecimal largest = least.abs().max(greatest.abs());
    BigDecimal smallest = least.abs().min(greatest.abs());
    Bins equal = Bins.equal(least, greatest, fractions, MOST_LINES);
    boolean squeezed = equal.indexOf(marks.get(3)) - equal.indexOf(marks.get(1)) <= 1;
    // Between numbers of about one size, ranges that double are no finer than equal ones.
    boolean spread =
        least.signum() != greatest.signum() || largest.compareTo(smallest.movePointRight(2)) > 0;
    if (!squeezed || !spread || equal.oneValueEach()) {
      return new Histogram(equal);
    }
    // Numbers are told apart down to a tenth of the smallest that was looked at.
    BigDecimal finest = largest;
    for (BigDecimal mark : marks) {
      finest = mark.signum() == 0 ? finest : finest.min(mark.abs());
    }
    finest = finest.movePointLeft(1).max(fractions ? BigDecimal.ZERO : BigDecimal.ONE);
    return new Histogram(Bins.growing(least, greatest, finest));
  }

  /** Counts the keys, which are numbers. */
  public Histogram addKeys(MergeInput input) {
    input.run(Order.ANY, turn -> batch -> add(batch, 0, batch.size));
    return this;
  }

  /** Where rows are sorted, exact arithmetic is needed only at the ends of a stretch in one bin. */
  private void add(Batch batch, int from, int to) {
    if (from == to) {
      return;
    }
    int bin = bins.indexOf(batch.numberOf(from));
    boolean sorted = batch.kind[from] != Batch.TEXT;
    if (to - from == 1 || sorted && bin == bins.indexOf(batch.numberOf(to - 1))) {
      synchronized (counts) {
        for (int row = from; row < to; row++) {
          counts[bin] += batch.count[row];
        }
      }
    } else {
      add(batch, from, from + to >>> 1);
      add(batch, from + to >>> 1, to);
    }
  }

  /** Draws the histogram of one group's numbers, and an empty line below it. */
  public static void draw(NumberList values, ByteBuilder out) {
    boolean[] fractions = {false};
    values.forEach((value, times) -> fractions[0] |= value.stripTrailingZeros().scale() > 0);
    Histogram histogram = fitting(values, fractions[0]);
    values.forEach((value, times) -> histogram.counts[histogram.bins.indexOf(value)] += times);
    histogram.draw(out).add('\n');
  }

  /** Each bar is labelled with the lowest number that it may hold. */
  public ByteBuilder draw(ByteBuilder out) {
    GroupTotals totals = new GroupTotals();
    Arrays.stream(counts).forEach(count -> totals.addOne(BigDecimal.valueOf(count), 1, count));
    Chart chart = new Chart(totals);
    out.add('\n');
    for (int bin = 0; bin < counts.length; bin++) {
      out.add(chart.columns(BigDecimal.valueOf(counts[bin])));
      out.add(bins.oneValueEach() ? "" : "from ").add(label(bins.start(bin))).add('\n');
    }
    return out.add(
        bins.grows() ? "(the ranges grow, since a few values lie far from the rest)\n" : "");
  }

  static String label(BigDecimal value) {
    String plain = Decimals.plain(value);
    return plain.length() <= 24 ? plain : value.stripTrailingZeros().toString();
  }
}
