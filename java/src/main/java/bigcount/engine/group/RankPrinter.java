package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import bigcount.print.Chart;
import bigcount.print.Destination;
import bigcount.print.PendingText;
import bigcount.print.RowPrinter;
import bigcount.print.RowStyle;
import java.math.BigDecimal;

/** Prints ranked rows as a table, or as one chart for each group. */
public final class RankPrinter implements Ranking.Reader {
  private final RowStyle style;
  private final boolean charts;
  private final PendingText out;
  private RowPrinter printer;
  private Chart chart;
  private GroupTotals totals;
  private long shownKeys;
  private BigDecimal shownWeight;
  private boolean started;

  public RankPrinter(RowStyle style, boolean charts, PendingText out) {
    this.style = style;
    this.charts = charts;
    this.out = out;
    printer = new RowPrinter(style);
  }

  /** Prints the head of each group's table where the user wants it. */
  public static void print(
      MergeInput input, long limit, boolean onlyHighest, Destination destination) {
    Ranking ranking = new Ranking(limit, onlyHighest, destination.chart());
    MergeInput candidates = ranking.candidates(input);
    PendingText out = new PendingText(candidates, destination.open(input));
    ranking.read(
        candidates,
        new RankPrinter(destination.style(true, input.keys()), destination.chart(), out));
    out.commit();
  }

  @Override
  public void startGroup(Batch group, GroupTotals groupTotals) {
    if (!charts) {
      return;
    }
    totals = groupTotals;
    shownKeys = 0;
    shownWeight = BigDecimal.ZERO;
    chart = Chart.of(totals.weight, totals.lowest, totals.highest);
    printer = new RowPrinter(style.withChart(chart));
    if (style.keys().isGrouped()) {
      printer.printTitle(group, out.text.add(started ? "\n" : ""));
    }
    started = true;
  }

  @Override
  public void add(Batch row, ByteBuilder weight) {
    if (!started) {
      style.appendHeader(out.text);
    }
    started = true;
    printer.print(row, 0, weight, out.text);
    if (charts) {
      shownKeys++;
      shownWeight = shownWeight.add(new BigDecimal(weight.toString()));
    }
    out.writeIfDue();
  }

  @Override
  public void endGroup() {
    if (charts) {
      chart.appendOthers(totals.keys - shownKeys, totals.weight.subtract(shownWeight), out.text);
    }
    out.writeIfDue();
  }
}
