package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;

/**
 * One column of an {@link AlignedTable}. It sees every cell twice: to measure it, and to print it.
 * Numbers line up at their decimal points, and text at its start.
 */
final class AlignedColumn {
  /** A longer cell does not widen its column. */
  private static final int WIDEST = 60;

  private static final String CUT = "…";

  /** Whether text that is too long loses its middle, instead of pushing the rest of its row. */
  private final boolean cuts;

  private int textWidth;
  private int wholeWidth;
  private int fractionWidth;
  private boolean hasText;

  AlignedColumn(boolean cuts) {
    this.cuts = cuts;
  }

  /** Where the point of a plain number stands, or would; -1 for any other text. */
  static int pointOf(byte[] bytes, int from, int to) {
    int start = from < to && bytes[from] == '-' ? from + 1 : from;
    int point = Digits.skip(bytes, start, to);
    boolean ends = point == to || bytes[point] == '.' && Digits.skip(bytes, point + 1, to) == to;
    return point > start && ends ? point : -1;
  }

  void measure(byte[] bytes, int from, int to, boolean header) {
    textWidth = Math.max(textWidth, Math.min(WIDEST, DisplayWidth.of(bytes, from, to)));
    if (header || from == to) {
      return;
    }
    int point = pointOf(bytes, from, to);
    hasText |= point < 0;
    if (point >= 0 && to - from <= WIDEST) {
      wholeWidth = Math.max(wholeWidth, point - from);
      fractionWidth = Math.max(fractionWidth, to - point);
    }
  }

  /** Text in the last column needs no blanks behind it. */
  void print(byte[] bytes, int from, int to, boolean header, boolean last, ByteBuilder out) {
    int width = DisplayWidth.of(bytes, from, to);
    int point = pointOf(bytes, from, to);
    if (!hasText) {
      int behind = header || point < 0 ? 0 : Math.max(0, fractionWidth - (to - point));
      pad(Math.max(textWidth, wholeWidth + fractionWidth) - width - behind, out);
      pad(behind, out.add(bytes, from, to));
      return;
    }
    int start = out.size();
    if (cuts && width > WIDEST && point < 0) {
      // Paths and URLs often differ only at their ends.
      out.add(bytes, from, DisplayWidth.endOf(bytes, from, to, WIDEST * 2 / 3)).add(CUT);
      out.add(bytes, DisplayWidth.endOf(bytes, from, to, width - WIDEST / 3 + 2), to);
      width = DisplayWidth.of(out.array(), start, out.size());
    } else {
      out.add(bytes, from, to);
    }
    pad(last ? 0 : textWidth - width, out);
  }

  private static void pad(int blanks, ByteBuilder out) {
    for (int left = blanks; left > 0; left--) {
      out.add(' ');
    }
  }
}
