package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.engine.top.GroupTotals;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.math.BigDecimal;
import java.util.List;

/**
 * The columns that --chart puts before each key: count or sum, share and bar.
 *
 * @param total what shares are of; 0 if they would mean nothing
 * @param highest the size that fills the bar
 * @param width of the first column
 */
public record Chart(double total, double highest, int width) {
  private static final int LINE_WIDTH = 80;
  private static final int BAR_WIDTH = 30;
  private static final int SHARE_WIDTH = 8;
  private static final String PART_BLOCKS = " ▏▎▍▌▋▊▉";

  /**
   * The widest sums set the first column. A bar shows a weight's size; among negative sums there
   * are no shares.
   */
  public static Chart of(GroupTotals totals, List<BigDecimal> widest) {
    int width = 0;
    for (BigDecimal sum : widest) {
      width = Math.max(width, sum.toPlainString().length());
    }
    return new Chart(
        totals.lowest.signum() < 0 ? 0 : totals.weight.doubleValue(),
        totals.highest.max(totals.lowest.negate()).doubleValue(),
        width);
  }

  /**
   * Appends some columns and a key. Only a terminal wraps lines, so only there is a long key cut.
   */
  public static void appendRow(
      String columns, KeyShape shape, Batch row, boolean terminal, ByteBuilder out) {
    KeyText text = new KeyText(shape).of(row, 0);
    for (int group = 0; group < shape.groups().size(); group++) {
      text.next();
    }
    ByteBuilder key = new ByteBuilder(0);
    text.appendOnLine(shape.keys().size(), shape.isQuoted(), key);
    out.add(columns);
    if (key.size() > 0 && !terminal) {
      out.add(key.array(), 0, key.size()).add('\n');
      return;
    }
    String label =
        key.size() == 0
            ? "(empty)"
            : Utf8.visible(key.array(), 0, key.size(), 4 * LINE_WIDTH).replace('\t', ' ');
    int room = Math.max(8, LINE_WIDTH - columns.length());
    if (label.codePointCount(0, label.length()) > room) {
      label = label.substring(0, label.offsetByCodePoints(0, room - 3)) + "...";
    }
    out.add(label).add('\n');
  }

  public String columns(BigDecimal weight) {
    return columns(weight, bar(Math.abs(weight.doubleValue()), highest));
  }

  static String bar(double size, double highest) {
    int eighths =
        Sizes.clamp(Math.round(8 * BAR_WIDTH * size / highest), size > 0 ? 1 : 0, 8 * BAR_WIDTH);
    return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : PART_BLOCKS.charAt(eighths % 8));
  }

  private String columns(BigDecimal weight, String bar) {
    String digits = Decimals.plain(weight);
    String share = total > 0 ? Sizes.twoPlaces(100 * weight.doubleValue() / total) + "%" : "";
    return (" ".repeat(Math.max(0, width - digits.length())) + digits)
        + (" ".repeat(SHARE_WIDTH - share.length()) + share)
        + (" " + bar + " ".repeat(BAR_WIDTH + 1 - bar.length()));
  }

  /** The last row. It has no bar, since it is no key and would dwarf them. */
  public void appendOthers(long keys, BigDecimal weight, ByteBuilder out) {
    if (keys > 0) {
      out.add(columns(weight, "")).add(otherKeys(keys));
    }
  }

  static String otherKeys(long keys) {
    return "(" + Sizes.amount(keys, "other key") + ")\n";
  }
}
