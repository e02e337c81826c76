package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.TopKeys;
import bigcount.io.output.Output;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.math.BigDecimal;
import java.util.List;

/** Draws the keys of each group as a chart, whose last row stands for the keys not shown. */
public final class KeyChart implements TopKeys.Reader {
  private final KeyShape shape;
  private final boolean terminal;
  private final Output output;
  private final ByteBuilder text = new ByteBuilder(0);
  private Chart chart;
  private long otherKeys;
  private BigDecimal otherWeight;

  public KeyChart(KeyShape shape, boolean terminal, Output output) {
    this.shape = shape;
    this.terminal = terminal;
    this.output = output;
  }

  @Override
  public void startGroup(Batch group, GroupTotals totals) {
    if (shape.isGrouped()) {
      ByteBuilder title = new ByteBuilder(0);
      new KeyText(shape).of(group, 0).appendOnLine(shape.groups().size(), shape.isQuoted(), title);
      text.add(chart == null ? "" : "\n").add(title.size() == 0 ? "(empty)" : "");
      if (terminal) {
        Utf8.appendVisible(title.array(), 0, title.size(), text);
      } else {
        text.add(title.array(), 0, title.size());
      }
      text.add('\n');
    }
    chart = Chart.of(totals, List.of(totals.weight, totals.lowest, totals.highest));
    otherKeys = totals.keys;
    otherWeight = totals.weight;
  }

  @Override
  public void add(OneRow row) {
    BigDecimal weight = row.weightOf(0);
    otherKeys--;
    otherWeight = otherWeight.subtract(weight);
    Chart.appendRow(chart.columns(weight), shape, row, terminal, text);
    output.drainIfFull(text);
  }

  @Override
  public void endGroup() {
    chart.appendOthers(otherKeys, otherWeight, text);
    output.drain(text);
  }
}
