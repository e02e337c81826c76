package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.TopKeys;
import bigcount.io.output.Output;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;

/** Draws the keys of each group as a chart, whose last row stands for the keys not shown. */
public final class KeyChart implements TopKeys.Reader {
  private final TableStyle style;
  private final Output output;
  private final ByteBuilder text = new ByteBuilder(0);
  private Chart chart;

  public KeyChart(TableStyle style, Output output) {
    this.style = style;
    this.output = output;
  }

  @Override
  public void startGroup(Batch group, GroupTotals totals) {
    KeyShape shape = style.shape();
    if (shape.isGrouped()) {
      int start = text.add(chart == null ? "" : "\n").size();
      new KeyText(shape).of(group, 0).appendOnLine(shape.groups().size(), shape.isQuoted(), text);
      style.newPrinter().endLine(text.add(text.size() == start ? Chart.EMPTY : ""), start);
    }
    chart = new Chart(totals);
  }

  @Override
  public void add(OneRow row) {
    Chart.appendRow(chart.columns(row.weightOf(0)), style, row, text);
    output.drainIfFull(text);
  }

  @Override
  public void endGroup() {
    output.drain(text.add(chart.others()));
  }
}
