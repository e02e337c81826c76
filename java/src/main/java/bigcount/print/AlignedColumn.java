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
  static int pointOf(ByteBuilder cell) {
    byte[] bytes = cell.array();
    int to = cell.size();
    int start = to > 0 && bytes[0] == '-' ? 1 : 0;
    int point = Digits.skip(bytes, start, to);
    boolean ends = point == to || bytes[point] == '.' && Digits.skip(bytes, point + 1, to) == to;
    return point > start && ends ? point : -1;
  }

  void measure(ByteBuilder cell, boolean header) {
    textWidth = Math.max(textWidth, Math.min(WIDEST, DisplayWidth.of(cell)));
    int point = header ? -1 : pointOf(cell);
    hasText |= point < 0 && !header && cell.size() > 0;
    if (point >= 0 && cell.size() <= WIDEST) {
      wholeWidth = Math.max(wholeWidth, point);
      fractionWidth = Math.max(fractionWidth, cell.size() - point);
    }
  }

  /** Text in the last column needs no blanks behind it. */
  void print(ByteBuilder cell, boolean header, boolean last, ByteBuilder out) {
    int width = DisplayWidth.of(cell);
    int point = pointOf(cell);
    if (!hasText) {
      int behind = header || point < 0 ? 0 : Math.max(0, fractionWidth - (cell.size() - point));
      out.addBlanks(Math.max(textWidth, wholeWidth + fractionWidth) - width - behind);
      out.add(cell).addBlanks(behind);
    } else if (cuts && width > WIDEST && point < 0) {
      // Paths and URLs often differ only at their ends.
      ByteBuilder cut = new ByteBuilder(0);
      cut.add(cell.array(), 0, DisplayWidth.endOf(cell, WIDEST * 2 / 3)).add("…");
      cut.add(cell.array(), DisplayWidth.endOf(cell, width - WIDEST / 3 + 2), cell.size());
      print(cut, header, last, out);
    } else {
      out.add(cell).addBlanks(last ? 0 : textWidth - width);
    }
  }
}
