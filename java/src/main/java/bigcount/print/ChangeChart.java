package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Sizes;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.TopKeys;
import bigcount.io.output.Output;
import java.math.BigDecimal;
import java.util.List;

/**
 * The columns that compare --chart puts before each key: the change, both weights, and a bar that
 * goes left of an axis for a loss and right of it for a gain.
 */
public final class ChangeChart {
  private static final int BAR_WIDTH = 24;

  /** Of the change, A and B. */
  private final int[] widths = new int[3];

  private double largestLoss;
  private double largestGain;

  /** What is left of the totals once the rows that are shown are taken off. */
  private BigDecimal othersInA;

  private BigDecimal othersInB;
  private long otherKeys;

  private ChangeChart(GroupTotals inA, GroupTotals inB) {
    othersInA = inA.weight;
    othersInB = inB.weight;
    otherKeys = inA.keys;
  }

  /** Reads the rows twice: to fit the columns to them, and to draw them. */
  public static void draw(TopKeys keys, TableStyle style, Output output) {
    ChangeChart chart = new ChangeChart(keys.totals(false), keys.totals(true));
    keys.read(chart::fit);
    chart.widen(figures(chart.othersInA, chart.othersInB));

    ByteBuilder text = new ByteBuilder(0);
    keys.read(
        row -> {
          BigDecimal inA = row.columns[0].decimal(0);
          Chart.appendRow(chart.columns(inA, row.columns[1].decimal(0), true), style, row, text);
          output.drainIfFull(text);
        });
    // The last row has no bar, since it is no key and might dwarf them.
    if (chart.otherKeys > 0) {
      text.add(chart.columns(chart.othersInA, chart.othersInB, false));
      text.add(Chart.otherKeys(chart.otherKeys));
    }
    output.drain(text);
  }

  private void fit(Batch row) {
    BigDecimal inA = row.columns[0].decimal(0);
    BigDecimal inB = row.columns[1].decimal(0);
    othersInA = othersInA.subtract(inA);
    othersInB = othersInB.subtract(inB);
    otherKeys--;

    double change = sizeOf(inB.subtract(inA));
    largestLoss = Math.max(largestLoss, -change);
    largestGain = Math.max(largestGain, change);
    widen(figures(inA, inB));
  }

  /** Sums may be too large for a double, and so may two sizes together. */
  private static double sizeOf(BigDecimal change) {
    return change.signum() * Math.min(Math.abs(change.doubleValue()), Double.MAX_VALUE / 1024);
  }

  private static List<String> figures(BigDecimal inA, BigDecimal inB) {
    BigDecimal change = inB.subtract(inA);
    String sign = change.signum() > 0 ? "+" : "";
    return List.of(sign + Decimals.plain(change), Decimals.plain(inA), Decimals.plain(inB));
  }

  private void widen(List<String> figures) {
    for (int index = 0; index < widths.length; index++) {
      widths[index] = Math.max(widths[index], figures.get(index).length());
    }
  }

  private String columns(BigDecimal inA, BigDecimal inB, boolean withBar) {
    double drawn = withBar ? sizeOf(inB.subtract(inA)) : 0;
    StringBuilder text = new StringBuilder();
    List<String> figures = figures(inA, inB);
    for (int index = 0; index < widths.length; index++) {
      text.append(Chart.padded(figures.get(index), widths[index])).append("  ");
    }

    // Both sides have one scale, and share the width as their longest bars need it.
    double cellsPerUnit = BAR_WIDTH / Math.max(Double.MIN_NORMAL * 1024, largestLoss + largestGain);
    int left = (int) Math.ceil(largestLoss * cellsPerUnit);
    int right = (int) Math.ceil(largestGain * cellsPerUnit);
    String bar = bar(Math.abs(drawn) * cellsPerUnit, drawn < 0);

    String gain = drawn > 0 ? bar : "";
    text.append(Chart.padded(drawn < 0 ? bar : "", left)).append('│');
    return text.append(gain).append(" ".repeat(right + 1 - gain.length())).toString();
  }

  /** In halves of a cell, since fonts have no finer blocks that lean to the right. */
  private static String bar(double cells, boolean leftward) {
    int halves = Sizes.clamp(Math.round(2 * cells), cells > 0 ? 1 : 0, 2 * BAR_WIDTH);
    String whole = "█".repeat(halves / 2);
    return halves % 2 == 0 ? whole : leftward ? "▐" + whole : whole + "▌";
  }
}
