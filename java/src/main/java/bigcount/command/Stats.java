package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.counting.ValueRunWriter;
import bigcount.counting.WorkerContext;
import bigcount.group.GroupValues;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.RowSink;
import bigcount.output.Chart;
import bigcount.output.Destination;
import bigcount.output.FigurePrinter;
import bigcount.output.PendingText;
import bigcount.rank.QuantileRule;
import bigcount.rank.RankFinder;
import bigcount.rank.SortedValues;
import bigcount.report.Bins;
import bigcount.report.Histogram;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** stats: the count, sum, extremes, mean and some quantiles, of all numbers or of each group's. */
public record Stats(Destination destination) implements PrintingCommand {
  private static final List<String> NAMES =
      List.of("count", "sum", "min", "mean", "median", "p90", "p99", "max");
  private static final List<BigDecimal> MIDDLE =
      List.of(BigDecimal.valueOf(5, 1), BigDecimal.valueOf(9, 1), BigDecimal.valueOf(99, 2));
  private static final QuantileRule RULE =
      new QuantileRule(
          List.of(BigDecimal.ZERO, MIDDLE.get(0), MIDDLE.get(1), MIDDLE.get(2), BigDecimal.ONE),
          false);
  private static final int MOST_BINS = 20;

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.TAKES_NUMBERS, Trait.REFUSES_SUMS, Trait.ORDERS_KEYS);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return context.groupFields() > 0
        ? new ValueRunWriter(context)
        : context.counter().taking(NumberForm.EXACT);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    long total = Quantiles.count(mergeInput, "statistics");
    FigurePrinter printer = new FigurePrinter(mergeInput, destination, NAMES, true);
    PendingText out = printer.out;
    if (mergeInput.keys().isGrouped()) {
      GroupValues.scan(
          mergeInput,
          true,
          (group, values) -> {
            printer.print(group, figures(values, values.sum()));
            if (destination.chart()) {
              draw(histogram(values), values.count(), out.text);
              out.text.add('\n');
            }
          });
    } else {
      SortedValues values = RankFinder.find(total, RULE.ranks(total), mergeInput.merge());
      printer.print(FigurePrinter.NO_GROUP, figures(values, sum(mergeInput)));
      if (destination.chart()) {
        draw(Histogram.of(mergeInput, List.of(), MOST_BINS), total, out.text);
      }
    }
    out.commit();
    return Result.DONE;
  }

  private static List<String> figures(SortedValues values, BigDecimal sum) {
    long count = values.count();
    List<String> figures = new ArrayList<>(NAMES.size());
    BigDecimal least = values.at(0);
    // A lone number is spelled only once.
    String only = count == 1 ? Decimals.plain(least) : null;
    figures.add(Long.toString(count));
    figures.add(only != null ? only : Decimals.plain(sum));
    figures.add(only != null ? only : Decimals.plain(least));
    figures.add(
        only != null && least.precision() <= Decimals.DOUBLE_DIGITS
            ? only
            : Decimals.plain(Decimals.quotient(sum, count)));
    for (BigDecimal quantile : MIDDLE) {
      figures.add(only != null ? only : Decimals.plain(RULE.value(quantile, values)));
    }
    figures.add(only != null ? only : Decimals.plain(values.at(count - 1)));
    return figures;
  }

  private record Adder(ExactSum sum) implements RowSink {
    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        sum.addKey(batch, row);
      }
    }
  }

  private static BigDecimal sum(MergeInput mergeInput) {
    BigDecimal total = BigDecimal.ZERO;
    for (Adder adder : mergeInput.run(Order.ANY, order -> new Adder(new ExactSum()))) {
      total = total.add(adder.sum.total());
    }
    return total;
  }

  private static Histogram histogram(GroupValues values) {
    Bins bins =
        Bins.of(values.at(0), values.at(values.count() - 1), values.hasFractions(), MOST_BINS);
    long[] counts = new long[bins.count()];
    long below = 0;
    for (int bin = 0; bin < counts.length; bin++) {
      counts[bin] = values.countBelow(bins.start(bin + 1)) - below;
      below += counts[bin];
    }
    return Histogram.of(bins, counts, new boolean[counts.length]);
  }

  /** Each bar is labelled with the lowest number that it may hold. */
  private static void draw(Histogram histogram, long total, ByteBuilder out) {
    long highest = 0;
    for (Histogram.Bar bar : histogram.bars()) {
      highest = Math.max(highest, bar.count());
    }
    Chart chart = new Chart(total, highest);
    out.add('\n');
    for (Histogram.Bar bar : histogram.bars()) {
      chart.appendColumns(Long.toString(bar.count()), out);
      out.add(histogram.oneValueEach() ? bar.label() : "from " + bar.label()).add('\n');
    }
  }
}
