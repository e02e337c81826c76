package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Mask;
import bigcount.base.Search;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the fields of separated rows, and first makes sure that each row has the file's shape. */
final class SeparatedFields implements FieldFinder {

  private static final int LONGEST_SHORT_ROW = 62;

  /** No byte equals it. */
  private static final int NO_QUOTE = 0x100;

  private final Dialect dialect;
  private final CellCutter cutter;
  private final SeparatedCells cells;
  private final int[] columns;
  private int lastColumn;

  /**
   * The rows above the data that may come again where files were joined; the header is the last.
   */
  private final List<byte[]> topRows = new ArrayList<>();

  private final RepeatedHeader repeatedHeader;

  /** Cells that are counted from the end are where they should be in a row of any width. */
  private final boolean widthMatters;

  /**
   * Whether a good row's cells lie right between its separators and quotes, counted from its start.
   */
  private final boolean plain;

  /** Null unless cells may be quoted. */
  private final Mask afterQuotes;

  private final int[] suspects = new int[Batch.CAPACITY];

  SeparatedFields(Layout layout, Cutter cutter, List<Column> wanted) {
    dialect = layout.dialect();
    this.cutter = (CellCutter) cutter;
    cells = new SeparatedCells(dialect, this.cutter);
    columns = Cells.numbers(wanted);
    boolean fromStart = false;
    boolean fromEnd = false;
    for (int column : columns) {
      fromStart |= column > 0;
      fromEnd |= column < 0;
      lastColumn = Math.max(lastColumn, column);
    }
    afterQuotes = cutter instanceof CsvCutter csv ? csv.afterQuotes : null;
    plain = columns.length > 0 && !fromEnd && !dialect.padded() && !dialect.escapes();
    widthMatters = fromStart && dialect.width() != Dialect.ANY_WIDTH;
    byte[] header = Words.padded(layout.header());
    int length = layout.header().length;
    boolean repeatable =
        dialect.separator() != SeparatorFinder.ONE_COLUMN
            && Search.indexOf(header, 0, length, dialect.separator()) < length;
    if (repeatable) {
      int titleEnd = Math.max(0, layout.bodyStart() - length);
      for (String title : Ascii.text(layout.preamble(), 0, titleEnd).split("\n")) {
        addTopRow(title);
      }
      addTopRow(Ascii.text(layout.header()));
    }
    repeatedHeader =
        new RepeatedHeader(
            repeatable ? topRows.get(topRows.size() - 1) : new byte[0], dialect.separator());
  }

  private void addTopRow(String row) {
    int end = row.length();
    while (end > 0 && (row.charAt(end - 1) == '\n' || row.charAt(end - 1) == '\r')) {
      end--;
    }
    topRows.add(Ascii.bytes(Ascii.withoutMark(row.substring(0, end))));
  }

  @Override
  public void find(Records records, Slices[] found) {
    int count = records.size;
    for (int index = 0; plain && index < columns.length; index++) {
      count = findInShortRows(records, columns[index], found[index]);
    }
    for (int index = 0; index < count; index++) {
      int row = plain ? suspects[index] : index;
      if (records.kind[row] != Batch.NONE) {
        check(records, row);
      }
      for (int column = 0; column < columns.length && records.kind[row] != Batch.NONE; column++) {
        cells.locate(records, row, columns[column], found[column]);
      }
    }
  }

  /**
   * Takes a column from each row by one word of marks, with no branch on the data. That is right
   * for a row of up to 62 bytes that is plainly in order; the others are listed as suspects.
   */
  private int findInShortRows(Records records, int column, Slices found) {
    byte[] bytes = records.bytes;
    Mask separators = cutter.separators;
    int[] starts = found.from;
    int[] ends = found.to;
    int quote = afterQuotes == null ? NO_QUOTE : '"';
    int fewest = Math.max(widthMatters ? dialect.width() : 0, lastColumn);
    int most = widthMatters ? dialect.width() : Integer.MAX_VALUE;
    int count = 0;
    int end = records.recordStart[records.size];
    int oddQuote = afterQuotes == null ? end : afterQuotes.next(records.recordStart[0], end);
    for (int row = 0, size = records.size; row < size; row++) {
      int from = records.from[row];
      int length = records.to[row] - from;
      long marks = separators.window(from) & (1L << length) - 1;
      int width = Long.bitCount(marks) + 1;
      // A bit for where each cell starts, and one for where the next would.
      long cellStarts = marks << 1 | 1 | 2L << length;
      for (int skipped = 1; skipped < column; skipped++) {
        cellStarts &= cellStarts - 1;
      }
      int start = from + Long.numberOfTrailingZeros(cellStarts);
      int quoted = (bytes[start] & 0xFF ^ quote) - 1 >>> 31;
      starts[row] = start + quoted;
      ends[row] = from + Long.numberOfTrailingZeros(cellStarts & cellStarts - 1) - 1 - quoted;
      boolean odd =
          length > LONGEST_SHORT_ROW
              | width < fewest
              | width > most
              | repeatedHeader.mayStartAt(bytes, from);
      suspects[count] = row;
      if (oddQuote < records.recordStart[row + 1]) {
        odd = true;
        oddQuote = afterQuotes.next(records.recordStart[row + 1], end);
      }
      count += odd ? 1 : 0;
    }
    return count;
  }

  private void check(Records records, int row) {
    int width = widthMatters ? cells.width(records, row) : Dialect.ANY_WIDTH;
    if (repeatsTop(records, row, width)) {
      records.drop(row, Outcome.HEADER);
    } else if (afterQuotes != null && rejectsTextAfterQuote(records, row)) {
      return;
    } else if (widthMatters
        && width > dialect.width()
        && cells.filledWidth(records, row) > dialect.filledWidth()) {
      rejectWide(records, row, width);
    } else if (widthMatters
        && width < dialect.width()
        && afterQuotes == null
        && hasLoneQuote(records, row, width)) {
      records.refuse(
          row,
          "is short of cells and has a quote that is not closed on its line",
          "if its cells are quoted, use --csv");
    }
  }

  private boolean repeatsTop(Records records, int row, int width) {
    int from = records.from[row];

    if (topRows.isEmpty()
        || !repeatedHeader.mayStartAt(records.bytes, from) && width >= dialect.width()) {
      return false;
    }
    for (byte[] top : topRows) {
      boolean possible =
          top == topRows.get(topRows.size() - 1) || top.length > 0 && width < dialect.width();
      if (possible && Arrays.equals(top, 0, top.length, records.bytes, from, records.to[row])) {
        return true;
      }
    }
    if (!repeatedHeader.hasTheNames(records.bytes, from, records.to[row])) {
      return false;
    }
    if (repeatedHeader.movesAny(columns, records.bytes, from, records.to[row])) {
      records.refuse(
          row,
          "is a header with the columns in another order",
          "name the files one by one instead of joining them");
    }
    return true;
  }

  private boolean rejectsTextAfterQuote(Records records, int row) {
    Mask places = afterQuotes;
    int end = records.to[row];
    for (int at = places.next(records.from[row], end); at < end; at = places.next(at + 1, end)) {
      int cellEnd = cutter.separators.next(at, end);
      if (records.bytes[at] == '"' || records.trimStart(at, cellEnd) == cellEnd) {
        continue;
      }
      if (looksEscaped(records, row)) {
        records.refuse(
            row,
            "has text after a closing quote",
            "if a backslash escapes its quotes, use --escape");
      } else if (Search.indexOf(records.bytes, records.from[row], end, '\n') < end) {
        // To skip it would be to skip the good rows that it has swallowed.
        records.refuse(
            row,
            "has text after a closing quote, so a stray quote may have joined several rows",
            "mend it");
      } else {
        records.reject(
            row, "has text after a closing quote; a quote inside quotes must be doubled");
      }
      return true;
    }
    return false;
  }

  private boolean looksEscaped(Records records, int row) {
    return !dialect.escapes()
        && Ascii.text(records.bytes, records.from[row], records.to[row]).contains("\\\"");
  }

  private void rejectWide(Records records, int row, int width) {
    String problem = "has " + width + " cells where the file's rows have " + dialect.width();
    boolean quotes =
        Search.indexOf(records.bytes, records.from[row], records.to[row], '"') < records.to[row];
    if (cutter instanceof CsvCutter && looksEscaped(records, row)) {
      records.reject(row, problem, "if a backslash escapes its quotes, use --escape");
    } else if (afterQuotes == null && quotes) {
      records.reject(row, problem, "if its cells are quoted, use --csv");
    } else {
      records.reject(row, problem + ", so one may hold the separator without quotes");
    }
  }

  /**
   * A cell that opens a quote and does not close it, or a first cell that closes one from the line
   * before.
   */
  private boolean hasLoneQuote(Records records, int row, int width) {
    for (int column = 1; column <= width && cells.locate(records, row, column); column++) {
      boolean odd = Search.count(records.bytes, cells.from, cells.to, '"') % 2 == 1;
      if (odd
          && (records.bytes[cells.from] == '"'
              || column == 1 && records.bytes[cells.to - 1] == '"')) {
        return true;
      }
    }
    return false;
  }
}
