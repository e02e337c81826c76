package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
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

  public Chart(long total, long highest) {
    this(total, highest, Long.toString(total).length());
  }

  /** For sums. A bar shows a sum's size; among negative sums there are no shares. */
  public static Chart of(BigDecimal total, BigDecimal lowest, BigDecimal highest) {
    int width = 0;
    for (BigDecimal sum : List.of(total, lowest, highest)) {
      width = Math.max(width, sum.toPlainString().length());
    }
    return new Chart(
        lowest.signum() < 0 ? 0 : total.doubleValue(),
        highest.max(lowest.negate()).doubleValue(),
        width);
  }

  /** What follows the columns. Only a terminal wraps lines, so only there is a long key cut. */
  void appendLabel(ByteBuilder key, boolean terminal, ByteBuilder out) {
    appendLabel(key, terminal, width + SHARE_WIDTH + BAR_WIDTH + 2, out);
  }

  /** The same, behind columns that take so much of the line. */
  static void appendLabel(ByteBuilder key, boolean terminal, int columnsWidth, ByteBuilder out) {
    if (key.size() > 0 && !terminal) {
      out.add(key.array(), 0, key.size());
      return;
    }
    String label =
        key.size() == 0
            ? "(empty)"
            : Utf8.visible(key.array(), 0, key.size(), 4 * LINE_WIDTH).replace('\t', ' ');
    int room = Math.max(8, LINE_WIDTH - columnsWidth);
    if (label.codePointCount(0, label.length()) > room) {
      label = label.substring(0, label.offsetByCodePoints(0, room - 3)) + "...";
    }
    out.add(label);
  }

  public String share(double weight) {
    return total > 0 ? Sizes.twoPlaces(100 * weight / total) + "%" : "";
  }

  /** The weight is a count or a sum, as it is printed. */
  public void appendColumns(String weight, ByteBuilder out) {
    appendColumns(weight, bar(Math.abs(Double.parseDouble(weight)), highest), out);
  }

  static String bar(double size, double highest) {
    int eighths =
        Sizes.clamp(Math.round(8 * BAR_WIDTH * size / highest), size > 0 ? 1 : 0, 8 * BAR_WIDTH);
    return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : PART_BLOCKS.charAt(eighths % 8));
  }

  private void appendColumns(String weight, String bar, ByteBuilder out) {
    String share = share(Double.parseDouble(weight));
    out.add(" ".repeat(Math.max(0, width - weight.length()))).add(weight);
    out.add(" ".repeat(SHARE_WIDTH - share.length())).add(share);
    out.add(' ').add(bar).add(" ".repeat(BAR_WIDTH + 1 - bar.length()));
  }

  /** The last row. It has no bar, since it is no key and would dwarf them. */
  public void appendOthers(long keys, BigDecimal weight, ByteBuilder out) {
    if (keys > 0) {
      appendColumns(Decimals.plain(weight), "", out);
      out.add(otherKeys(keys));
    }
  }

  static String otherKeys(long keys) {
    return "(" + Sizes.amount(keys, "other key") + ")\n";
  }
}
