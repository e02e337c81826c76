package bigcount.output;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;

/**
 * The columns that --chart puts before each key: count, share and bar.
 *
 * @param highest the count that fills the bar
 */
public record Chart(long total, long highest) {
  private static final int BAR_WIDTH = 30;
  private static final int SHARE_WIDTH = 8;
  private static final String PART_BLOCKS = " ▏▎▍▌▋▊▉";

  public String share(long count) {
    return Sizes.twoPlaces(100.0 * count / total) + "%";
  }

  void appendColumns(long count, ByteBuilder out) {
    int eighths = Sizes.clamp(Math.round(8.0 * BAR_WIDTH * count / highest), 1, 8 * BAR_WIDTH);
    String bar =
        "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : PART_BLOCKS.charAt(eighths % 8));
    appendColumns(count, bar, out);
  }

  private void appendColumns(long count, String bar, ByteBuilder out) {
    String digits = Long.toString(count);
    String share = share(count);
    out.add(" ".repeat(Long.toString(total).length() - digits.length())).add(digits);
    out.add(" ".repeat(SHARE_WIDTH - share.length())).add(share);
    out.add(' ').add(bar).add(" ".repeat(BAR_WIDTH + 1 - bar.length()));
  }

  /** The last row. It has no bar, since it is no key and would dwarf them. */
  public void appendOthers(long keys, long count, ByteBuilder out) {
    if (keys > 0) {
      appendColumns(count, "", out);
      out.add("(" + Sizes.grouped(keys) + (keys == 1 ? " other key)\n" : " other keys)\n"));
    }
  }
}
