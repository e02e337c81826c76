package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.Mask;
import bigcount.base.Search;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the fields of separated rows, and first makes sure that each row has the file's shape. */
final class SeparatedFields implements FieldFinder {

  private final Dialect dialect;
  private final CellCutter cutter;
  private final SeparatedCells cells;
  private final int[] columns;

  /**
   * The rows above the data that may come again where files were joined; the header is the last.
   */
  private final List<byte[]> topRows = new ArrayList<>();

  /** The start of a row that may be the header, under its mask. */
  private final long headerWord;

  private final long headerMask;

  /** Cells that are counted from the end are where they should be in a row of any width. */
  private final boolean widthMatters;

  SeparatedFields(Layout layout, Cutter cutter, List<Column> wanted) {
    dialect = layout.dialect();
    this.cutter = (CellCutter) cutter;
    cells = new SeparatedCells(dialect, this.cutter);
    columns = Cells.numbers(wanted);
    boolean fromStart = false;
    for (int column : columns) {
      fromStart |= column > 0;
    }
    widthMatters = fromStart && dialect.width() != Dialect.ANY_WIDTH;
    byte[] header = Words.padded(layout.header(), 0, layout.header().length);
    int length = layout.header().length;
    boolean repeatable =
        dialect.separator() != SeparatorFinder.ONE_COLUMN
            && Search.indexOf(header, 0, length, dialect.separator()) < length;
    if (repeatable) {
      int titleEnd = Math.max(0, layout.bodyStart() - length);
      for (String title :
          new String(layout.preamble(), 0, titleEnd, StandardCharsets.ISO_8859_1).split("\n")) {
        addTopRow(title);
      }
      addTopRow(new String(layout.header(), StandardCharsets.ISO_8859_1));
    }
    headerMask =
        repeatable ? Words.firstBytes(Math.min(8, topRows.get(topRows.size() - 1).length)) : 0;
    headerWord = repeatable ? Words.get(header, 0) & headerMask : 1;
  }

  private void addTopRow(String row) {
    int end = row.length();
    while (end > 0 && (row.charAt(end - 1) == '\n' || row.charAt(end - 1) == '\r')) {
      end--;
    }
    int start = row.startsWith(FileStart.BYTE_ORDER_MARK) ? FileStart.BYTE_ORDER_MARK.length() : 0;
    topRows.add(row.substring(start, end).getBytes(StandardCharsets.ISO_8859_1));
  }

  @Override
  public void find(Records records, Slices[] found) {
    boolean quotesAmiss = cutter instanceof CsvCutter csv && csv.hasTextAfterQuotes;
    if (widthMatters || quotesAmiss || !topRows.isEmpty()) {
      for (int row = nextSuspect(records, 0, quotesAmiss);
          row < records.size;
          row = nextSuspect(records, row + 1, quotesAmiss)) {
        if (records.kind[row] != Batch.NONE) {
          check(records, row, quotesAmiss);
        }
      }
    }
    cells.locateAll(records, columns, found);
  }

  /** Passes over the rows that are plainly in order, which is all that most files cost. */
  private int nextSuspect(Records records, int first, boolean all) {
    byte[] bytes = records.bytes;
    Mask separators = cutter.separators;
    int expected = dialect.width() - 1;
    int row = first;
    for (int size = all ? first : records.size; row < size; row++) {
      int from = records.from[row];

      if ((Words.get(bytes, from) & headerMask) == headerWord
          || widthMatters && separators.count(from, records.to[row]) != expected) {
        break;
      }
    }
    return row;
  }

  private void check(Records records, int row, boolean quotesAmiss) {
    int width = cells.width(records, row);
    if (repeatsTop(records, row, width)) {
      records.drop(row, Outcome.HEADER);
    } else if (quotesAmiss && rejectsTextAfterQuote(records, row)) {
      return;
    } else if (widthMatters
        && width > dialect.width()
        && cells.filledWidth(records, row) > dialect.filledWidth()) {
      rejectWide(records, row, width);
    } else if (widthMatters
        && width < dialect.width()
        && cutter instanceof DelimitedCutter
        && hasLoneQuote(records, row, width)) {
      records.refuse(
          row,
          "is short of cells and has a quote that is not closed on its line",
          "if its cells are quoted, use --csv");
    }
  }

  private boolean repeatsTop(Records records, int row, int width) {
    int from = records.from[row];

    for (int index = topRows.size() - 1; index >= 0; index--) {
      byte[] top = topRows.get(index);
      boolean possible = index == topRows.size() - 1 || width < dialect.width() && top.length > 0;
      if (possible && Arrays.equals(top, 0, top.length, records.bytes, from, records.to[row])) {
        return true;
      }
    }
    return false;
  }

  private boolean rejectsTextAfterQuote(Records records, int row) {
    Mask places = ((CsvCutter) cutter).textAfterQuotes;
    int end = records.to[row];
    for (int at = places.next(records.from[row], end); at < end; at = places.next(at + 1, end)) {
      int cellEnd = cutter.separators.next(at, end);
      if (records.trimStart(at, cellEnd) == cellEnd) {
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
        && new String(
                records.bytes, records.from[row], records.length(row), StandardCharsets.ISO_8859_1)
            .contains("\\\"");
  }

  private void rejectWide(Records records, int row, int width) {
    String problem = "has " + width + " cells where the file's rows have " + dialect.width();
    boolean quotes =
        Search.indexOf(records.bytes, records.from[row], records.to[row], '"') < records.to[row];
    if (cutter instanceof CsvCutter && looksEscaped(records, row)) {
      records.reject(
          row,
          records.from[row],
          records.to[row],
          problem,
          "if a backslash escapes its quotes, use --escape");
    } else if (cutter instanceof DelimitedCutter && quotes) {
      records.reject(
          row, records.from[row], records.to[row], problem, "if its cells are quoted, use --csv");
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
