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
 * The columns that --chart puts before each key of a group: count or sum, share and bar. A bar
 * shows a weight's size; among negative sums there are no shares.
 */
public final class Chart {
  public static final String EMPTY = "(empty)";

  private static final int LINE_WIDTH = 80;
  private static final int BAR_WIDTH = 30;
  private static final int SHARE_WIDTH = 8;
  private static final String PART_BLOCKS = " ▏▎▍▌▋▊▉";

  private final GroupTotals totals;

  /** Of the first column. */
  private int width;

  /** What the rows so far leave of the totals. */
  private long otherKeys;

  private BigDecimal otherWeight;

  public Chart(GroupTotals totals) {
    this.totals = totals;
    otherKeys = totals.keys;
    otherWeight = totals.weight;
    for (BigDecimal sum : List.of(totals.weight, totals.lowest, totals.highest)) {
      width = Math.max(width, sum.toPlainString().length());
    }
  }

  /** Those of the next row. */
  public String columns(BigDecimal weight) {
    otherKeys--;
    otherWeight = otherWeight.subtract(weight);
    BigDecimal longest = totals.highest.max(totals.lowest.negate());
    return columns(weight, bar(Decimals.ratio(weight.abs(), longest)));
  }

  /** The last row, if any key is left. It has no bar, since it is no key and would dwarf them. */
  public String others() {
    return otherKeys > 0 ? columns(otherWeight, "") + otherKeys(otherKeys) : "";
  }

  private String columns(BigDecimal weight, String bar) {
    String figures =
        padded(Decimals.plain(weight), width) + padded(share(weight, totals), SHARE_WIDTH);
    return figures + " " + bar + " ".repeat(BAR_WIDTH + 1 - bar.length());
  }

  /** With blanks in front. */
  static String padded(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }

  /** Empty among negative sums, where it would mean nothing. */
  public static String share(BigDecimal weight, GroupTotals totals) {
    boolean shared = totals.lowest.signum() >= 0 && totals.weight.signum() > 0;
    return shared ? Sizes.percent(Decimals.ratio(weight, totals.weight)) : "";
  }

  /** So great a part of the longest bar. */
  static String bar(double part) {
    int eighths = Sizes.clamp(Math.round(8 * BAR_WIDTH * part), part > 0 ? 1 : 0, 8 * BAR_WIDTH);
    return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : PART_BLOCKS.charAt(eighths % 8));
  }

  static String otherKeys(long keys) {
    return "(" + Sizes.amount(keys, "other key") + ")\n";
  }

  /**
   * Appends some columns and a key. Only a terminal wraps lines, so only there is a long key cut.
   */
  static void appendRow(String columns, TableStyle style, Batch row, ByteBuilder out) {
    KeyShape shape = style.shape();
    ByteBuilder key = new ByteBuilder(0);
    new KeyText(shape).ofKey(row, 0).appendOnLine(shape.keys().size(), shape.isQuoted(), key);
    key.add(key.size() == 0 ? EMPTY : "");
    if (style.terminal()) {
      out.add(onScreen(columns, Utf8.visible(key.array(), 0, key.size(), 4 * LINE_WIDTH)));
    } else {
      out.add(columns).add(key).add('\n');
    }
  }

  /** A row whose label is harmless text, cut to fit a line. */
  public static String onScreen(String columns, String label) {
    int room = Math.max(8, LINE_WIDTH - columns.length());
    boolean fits = label.codePointCount(0, label.length()) <= room;
    String shown = fits ? label : label.substring(0, label.offsetByCodePoints(0, room - 3)) + "...";
    return columns + shown.replace('\t', ' ') + "\n";
  }
}
