package bigcount.schema;

import bigcount.schema.Reading.Header;
import bigcount.value.number.MissingValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The rows at the top of a table that may be its header. Only titles and comments stand above them.
 */
final class HeaderRows {
  static final int NONE = -1;

  private static final int MOST_TITLES = 100;
  private static final int ROWS_SAMPLED = 10;

  /** The row that the cells show to be the header. */
  int sure = NONE;

  /** The rows that nothing in their own cells shows to be a header or data, from the top down. */
  final List<Integer> undecided = new ArrayList<>();

  /** Those, and the ones that are only likely to be data, from the data upwards. */
  private final List<Integer> possible = new ArrayList<>();

  /** The last comment above the data, if it has a name for each column. */
  int comment = NONE;

  /** The first row that is neither blank nor a comment; the number of rows if there is none. */
  final int first;

  private final FirstRows rows;

  private final int width;

  HeaderRows(FirstRows rows, Widths widths) {
    this.rows = rows;

    width = Math.max(1, widths.usual());
    first = passComments(0);
    int fullest = 0;
    int end = Math.min(rows.size(), widths.firstRow() + ROWS_SAMPLED);
    for (int row = widths.firstRow(); row < end && fullest < width; row++) {
      fullest = rows.width(row) == width ? Math.max(fullest, filledCells(row)) : fullest;
    }
    // The most cells that a title fills among those that a spreadsheet has padded to the width.
    int titleCells = 0;
    for (int row = first, titles = 0; row < rows.size() && titles <= MOST_TITLES; titles++) {
      Verdict verdict = Verdict.of(rows, row);
      boolean asWide = rows.width(row) == width;
      int filled = filledCells(row);
      if (verdict == Verdict.HEADER && (width == 1 || filled > titleCells && !isLabel(row))) {
        sure = row;
      } else if (verdict != Verdict.DATA
          && (row == first || 2 * titleCells <= filled && widths.mostAgree())) {
        possible.add(0, row);
        if (verdict != Verdict.LIKELY_DATA) {
          undecided.add(row);
        }
      }
      boolean mayHaveUnits = asWide && filled > 1 && (sure != row || filled < fullest);
      if (mayHaveUnits && verdict != Verdict.DATA && LowerHeader.of(rows, row).isSure()) {
        sure = row;
        break;
      }
      // Above one column of numbers, a title shows only by having no digit.
      boolean mayBeTitle = !asWide || filled < fullest || width == 1 && !rows.hasDigit(row);
      if (!mayBeTitle || sure == row && rows.width(row) >= width) {
        break;
      }
      titleCells = asWide ? Math.max(titleCells, filled) : titleCells;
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

  /** Whether no separator stands in the row, or in the one below it. */
  private boolean isLabel(int row) {
    int below = rows.nextPlain(row + 1);
    return !rows.isBetweenBlanks()
        && (rows.width(row) == 1 || below < rows.size() && rows.width(below) == 1);
  }

  private int filledCells(int row) {
    List<String> cells = rows.cells(row);
    return cells.size() - Collections.frequency(cells, "");
  }

  /** The rows that may be the header, from the data upwards. */
  List<Integer> candidates(Reading stated) {
    if (stated.header() == Header.ABSENT) {
      return List.of();
    }
    // Where the user has said how many lines to skip, no more are taken for titles.
    boolean titles = stated.skipLines() == Reading.OPEN_LINES;
    if (stated.headerRows() > 1 && first < rows.size()) {
      return List.of(titles ? firstFull() : first);
    }
    if (sure != NONE && (titles || sure == first)) {
      return List.of(sure);
    }
    List<Integer> candidates = new ArrayList<>(possible);
    if (!titles) {
      candidates.retainAll(List.of(first));
    }
    if (comment != NONE) {
      candidates.add(comment);
    }
    if (stated.header() == Header.PRESENT && first < rows.size() && !candidates.contains(first)) {
      candidates.add(first);
    }
    return candidates;
  }

  /** The first row that is as wide as the table, and is more than a padded title. */
  private int firstFull() {
    int row = first;
    while (row < rows.size()
        && (rows.width(row) != width || filledCells(row) < Math.min(2, width - 1))) {
      row = passComments(row + 1);
    }
    return row < rows.size() ? row : first;
  }

  /** Whether the title right above a row may as well be the upper row of a header. */
  boolean hasFullTitleAbove(int row) {
    return row > first
        && rows.width(row - 1) == width
        && !rows.startsWithHash(row - 1)
        && 2 * filledCells(row - 1) > width;
  }

  /**
   * The last of some undecided rows, or {@link #NONE} if one of its words comes again in its
   * column, as values do and names do not.
   */
  int lastUnlessData(List<Integer> some) {
    int row = some.isEmpty() ? NONE : some.get(some.size() - 1);
    for (int column = 1; row != NONE && column <= Math.min(width, MOST_TITLES); column++) {
      String cell = rows.cell(row, column);
      for (int below = row + 1; below < rows.size() && !MissingValue.isMark(cell); below++) {
        if (cell.equals(rows.cell(below, column))) {
          return NONE;
        }
      }
    }
    return row;
  }
}
