package bigcount.output;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Utf8;

/**
 * The columns that --chart puts before each key: count, share and bar.
 *
 * @param highest the count that fills the bar
 */
public record Chart(long total, long highest) {
  private static final int LINE_WIDTH = 80;
  private static final int BAR_WIDTH = 30;
  private static final int SHARE_WIDTH = 8;
  private static final String PART_BLOCKS = " ▏▎▍▌▋▊▉";

  /** What follows the columns. Only a terminal wraps lines, so only there is a long key cut. */
  void appendLabel(ByteBuilder key, boolean terminal, ByteBuilder out) {
    if (key.size() > 0 && !terminal) {
      out.add(key.array(), 0, key.size());
      return;
    }
    String label =
        key.size() == 0
            ? "(empty)"
            : Utf8.visible(key.array(), 0, key.size(), 4 * LINE_WIDTH).replace('\t', ' ');
    int room = LINE_WIDTH - Long.toString(total).length() - SHARE_WIDTH - BAR_WIDTH - 2;
    if (label.codePointCount(0, label.length()) > room) {
      label = label.substring(0, label.offsetByCodePoints(0, room - 3)) + "...";
    }
    out.add(label);
  }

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
