package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.engine.group.GroupValues;
import bigcount.engine.group.ValueScan;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.RowSink;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.rank.RankFinder;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.table.ValueRunWriter;
import bigcount.engine.table.WorkerContext;
import bigcount.print.Destination;
import bigcount.print.FigurePrinter;
import bigcount.print.report.Histogram;
import bigcount.print.report.TextHistogram;
import bigcount.query.Query;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** stats: the count, sum, extremes, mean and some quantiles, of all numbers or of each group's. */
public record Stats(Destination destination) implements Command {
  private static final List<String> NAMES =
      List.of("count", "sum", "min", "mean", "median", "p90", "p99", "max");
  private static final List<BigDecimal> MIDDLE =
      List.of(BigDecimal.valueOf(5, 1), BigDecimal.valueOf(9, 1), BigDecimal.valueOf(99, 2));
  private static final QuantileRule RULE = new QuantileRule(MIDDLE, false);

  @Override
  public Query query() {
    return Query.of(Query.Rows.NUMBERS).orderedBy(Query.Order.KEY);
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
    if (mergeInput.keys().isGrouped()) {
      ValueScan.print(mergeInput, true, printer, this::printGroup);
    } else {
      printWhole(mergeInput, total, printer);
    }
    printer.commit();
    return Result.DONE;
  }

  private void printGroup(
      Batch group, GroupValues values, FigurePrinter.Rows rows, ByteBuilder text) {
    rows.print(group, figures(values, values.sum()), text);
    if (destination.chart()) {
      TextHistogram histogram = TextHistogram.of(values, values.hasFractions());
      histogram.draw(histogram.count(values), text);
      text.add('\n');
    }
  }

  private void printWhole(MergeInput mergeInput, long total, FigurePrinter printer) {
    BigDecimal sum = BigDecimal.ZERO;
    boolean fractions = false;
    for (Adder adder : mergeInput.run(Order.ANY, order -> new Adder(destination.chart()))) {
      sum = sum.add(adder.sum.total());
      fractions |= adder.fractions;
    }
    LongArrayList ranks = LongArrayList.wrap(RULE.ranks(total));
    ranks.addElements(
        0, destination.chart() ? TextHistogram.MARKS.ranks(total) : new long[] {0, total - 1});
    ranks.sort(null);
    SortedValues values = RankFinder.find(total, ranks.toLongArray(), mergeInput.merge());
    printer.print(figures(values, sum));
    if (destination.chart()) {
      TextHistogram histogram = TextHistogram.of(values, fractions);
      ByteBuilder text = new ByteBuilder(0);
      histogram.draw(Histogram.count(mergeInput, histogram.scale()), text);
      printer.write(text);
    }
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

  private static final class Adder implements RowSink {
    final ExactSum sum = new ExactSum();
    private final boolean looksForFractions;
    boolean fractions;

    Adder(boolean looksForFractions) {
      this.looksForFractions = looksForFractions;
    }

    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        sum.addKey(batch, row);
        fractions |= looksForFractions && batch.hasFraction(row);
      }
    }
  }
}
