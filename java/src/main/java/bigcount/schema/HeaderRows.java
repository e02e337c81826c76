package bigcount.schema;

import java.util.ArrayList;
import java.util.List;

/**
 * The rows at the top of a table that may be its header. Only titles and comments stand above them.
 */
final class HeaderRows {
  static final int NONE = -1;

  private static final int MOST_TITLES = 100;
  private static final int ROWS_SAMPLED = 10;

  /** A row that nothing rules out. */
  record Candidate(int row, Verdict verdict) {}

  /** The row that the cells show to be the header. */
  int sure = NONE;

  /** From the top down; of no account if one is {@link #sure}. */
  final List<Candidate> possible = new ArrayList<>();

  /** The last comment above the data, if it has a name for each column. */
  int comment = NONE;

  /** The first row that is neither blank nor a comment; the number of rows if there is none. */
  final int first;

  private final FirstRows rows;
  private final Widths widths;
  private final int width;

  HeaderRows(FirstRows rows, Widths widths) {
    this.rows = rows;
    this.widths = widths;
    width = Math.max(1, widths.usual());
    first = passComments(0);
    int fullest = 0;
    for (int row = widths.firstRow();
        row < Math.min(rows.size(), widths.firstRow() + ROWS_SAMPLED);
        row++) {
      fullest = rows.width(row) == width ? Math.max(fullest, filledCells(row)) : fullest;
    }
    // The most cells that a title fills among those that a spreadsheet has padded to the width.
    int titleCells = 0;
    for (int row = first, titles = 0; row < rows.size() && titles <= MOST_TITLES; titles++) {
      consider(row, titleCells);
      boolean asWide = rows.width(row) == width;
      // Above one column of numbers, a title shows only by having no digit.
      boolean mayBeTitle =
          !asWide || filledCells(row) < fullest || width == 1 && !rows.hasDigit(row);
      if (!mayBeTitle || sure == row && rows.width(row) >= width) {
        break;
      }
      titleCells = asWide ? Math.max(titleCells, filledCells(row)) : titleCells;
      row = passComments(row + 1);
    }
  }

  /** Returns the first row from one on that is neither blank nor a comment. */
  private int passComments(int from) {
    int row = rows.nextFilled(from);
    for (; row < rows.size() && rows.isComment(row, width); row = rows.nextFilled(row + 1)) {
      comment = rows.names(row).names().size() == width ? row : NONE;
    }
    return row;
  }

  private void consider(int row, int titleCells) {
    Verdict verdict = Verdict.of(rows, row);
    int below = rows.nextPlain(row + 1);
    boolean oneCell =
        !rows.isBetweenBlanks()
            && width > 1
            && (rows.width(row) == 1 || below < rows.size() && rows.width(below) == 1);
    if (verdict == Verdict.HEADER && !oneCell && (width == 1 || filledCells(row) > titleCells)) {
      sure = row;
    } else if (verdict != Verdict.DATA
        && (row == first
            || 2 * titleCells <= filledCells(row) && widths.belowTitles().mostAgree())) {
      possible.add(new Candidate(row, verdict == Verdict.HEADER ? Verdict.UNDECIDED : verdict));
    }
  }

  private int filledCells(int row) {
    int filled = 0;
    for (String cell : rows.cells(row)) {
      filled += cell.isEmpty() ? 0 : 1;
    }
    return filled;
  }

  /** The rows that are as likely to be the header as to be data. */
  List<Integer> undecided() {
    List<Integer> undecided = new ArrayList<>();
    for (Candidate candidate : possible) {
      if (candidate.verdict() == Verdict.UNDECIDED) {
        undecided.add(candidate.row());
      }
    }
    return undecided;
  }
}
