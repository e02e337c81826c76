package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Sizes;
import java.math.BigDecimal;
import java.util.List;

/**
 * The columns that compare --chart puts before each key: the change, both weights, and a bar that
 * goes left of an axis for a loss and right of it for a gain. It must first be fitted to all the
 * rows that it will show.
 */
public final class ChangeChart {
  private static final int BAR_WIDTH = 24;

  /** Of the change, A and B. */
  private final int[] widths = new int[3];

  private double largestLoss;
  private double largestGain;

  /** What is left of the totals once the rows that are shown are taken off. */
  private BigDecimal othersInA = BigDecimal.ZERO;

  private BigDecimal othersInB = BigDecimal.ZERO;
  private long otherKeys;

  /** The row stands for all keys, and its count is how many they are. */
  public void takeTotals(Batch rows, int row) {
    othersInA = rows.columns[0].decimal(row);
    othersInB = rows.columns[1].decimal(row);
    otherKeys = rows.count[row];
  }

  public void fit(Batch rows, int row) {
    BigDecimal inA = rows.columns[0].decimal(row);
    BigDecimal inB = rows.columns[1].decimal(row);
    othersInA = othersInA.subtract(inA);
    othersInB = othersInB.subtract(inB);
    otherKeys--;

    double change = sizeOf(inB.subtract(inA));
    largestLoss = Math.max(largestLoss, -change);
    largestGain = Math.max(largestGain, change);
    widen(figures(inA, inB));
  }

  /** Makes room for the last row. */
  public void finishFitting() {
    widen(figures(othersInA, othersInB));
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

  void appendRow(Batch rows, int row, ByteBuilder key, boolean terminal, ByteBuilder out) {
    BigDecimal inA = rows.columns[0].decimal(row);
    BigDecimal inB = rows.columns[1].decimal(row);
    String columns = columns(inA, inB, sizeOf(inB.subtract(inA)));
    Chart.appendLabel(key, terminal, columns.length(), out.add(columns));
    out.add('\n');
  }

  /** The last row. It has no bar, since it is no key and might dwarf them. */
  public void appendOthers(ByteBuilder out) {
    if (otherKeys > 0) {
      out.add(columns(othersInA, othersInB, 0)).add(Chart.otherKeys(otherKeys));
    }
  }

  private String columns(BigDecimal inA, BigDecimal inB, double drawn) {
    StringBuilder text = new StringBuilder();
    List<String> figures = figures(inA, inB);
    for (int index = 0; index < widths.length; index++) {
      text.append(" ".repeat(widths[index] - figures.get(index).length()));
      text.append(figures.get(index)).append("  ");
    }

    // Both sides have one scale, and share the width as their longest bars need it.
    double cellsPerUnit = BAR_WIDTH / Math.max(Double.MIN_NORMAL * 1024, largestLoss + largestGain);
    int left = (int) Math.ceil(largestLoss * cellsPerUnit);
    int right = (int) Math.ceil(largestGain * cellsPerUnit);
    String bar = bar(Math.abs(drawn) * cellsPerUnit, drawn < 0);
    String loss = drawn < 0 ? bar : "";
    String gain = drawn > 0 ? bar : "";
    text.append(" ".repeat(left - loss.length())).append(loss).append('│');
    return text.append(gain).append(" ".repeat(right + 1 - gain.length())).toString();
  }

  /** In halves of a cell, since fonts have no finer blocks that lean to the right. */
  private static String bar(double cells, boolean leftward) {
    int halves = Sizes.clamp(Math.round(2 * cells), cells > 0 ? 1 : 0, 2 * BAR_WIDTH);
    String whole = "█".repeat(halves / 2);
    return halves % 2 == 0 ? whole : leftward ? "▐" + whole : whole + "▌";
  }
}
