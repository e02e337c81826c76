package bigcount.format.table;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.Records;
import bigcount.format.Width;
import java.util.List;

/** Finds the fields of separated rows. A row that is not plainly in order is checked first. */
final class SeparatedFields implements FieldFinder {
  private static final String ESCAPE_ADVICE =
      "if a backslash escapes its quotes or separators, use --escape";

  private static final String QUOTED_ADVICE = "if its cells are quoted, use --csv";

  private final Dialect dialect;
  private final Width width;
  private final CellCutter cutter;
  private final SeparatedCells cells;
  private final RepeatedHeader repeatedHeader;
  private final int[] columns;
  private final int[] suspects = new int[Batch.CAPACITY];

  /** Cells that are counted from the end are where they should be in a row of any width. */
  private final boolean widthMatters;

  private final boolean doubtsQuotes;

  /**
   * Null unless a good row's cells lie right between its separators and quotes, counted from its
   * start.
   */
  private final PlainRows plainRows;

  SeparatedFields(
      SeparatedFormat format, Preamble preamble, CellCutter cutter, List<Column> wanted) {
    this.cutter = cutter;
    dialect = format.dialect();
    width = format.width();
    doubtsQuotes = format.doubtsQuotes();
    cells = new SeparatedCells(dialect, cutter);
    columns = Cells.numbers(wanted);
    boolean fromEnd = false;
    int lastColumn = 0;
    for (int column : columns) {
      fromEnd |= column < 0;
      lastColumn = Math.max(lastColumn, column);
    }
    repeatedHeader = new RepeatedHeader(preamble, format.separator(), columns);
    widthMatters = lastColumn > 0 && width.held();
    boolean plain = !fromEnd && !dialect.padded() && !dialect.escapes();
    plainRows = plain ? new PlainRows(format, cutter, repeatedHeader, lastColumn) : null;
  }

  @Override
  public void find(Records records, Slices[] found) {
    int count = plainRows == null ? records.size : plainRows.measure(records, suspects);
    for (int index = 0; plainRows != null && index < columns.length; index++) {
      plainRows.take(records, columns[index], found[index]);
    }
    for (int index = 0; index < count; index++) {
      int row = plainRows == null ? index : suspects[index];
      if (records.kind[row] != Batch.NONE) {
        check(records, row);
      }
      for (int column = 0; column < columns.length && records.kind[row] != Batch.NONE; column++) {
        cells.locate(records, row, columns[column], found[column]);
      }
    }
    for (int index = 0; doubtsQuotes && cutter.mayHoldQuotes && index < columns.length; index++) {
      refuseQuotedCells(records, found[index]);
    }
  }

  /** Holds a row to its file's shape: drops it if it is no data, or rejects it. */
  private void check(Records records, int row) {
    int cellCount = cells.width(records, row);
    if (cellCount != width.cells()
        || repeatedHeader.mayStartAt(records.bytes, records.from[row])
        || cells.hasTextAfterQuote(records, row)) {
      checkUnusual(records, row, cellCount);
    }
  }

  private void checkUnusual(Records records, int row, int cellCount) {
    boolean narrow = cellCount < width.cells();
    boolean wide = cellCount > width.cells();
    boolean skipsEmpty = !records.tolerance.keepEmpty();
    if (repeatedHeader.isAt(records, row, narrow)) {
      records.drop(row, Outcome.HEADER);
    } else if (narrow && widthMatters && skipsEmpty && records.isBlankLine(row)) {
      // A line of blanks in a table is no value of its first column.
      records.drop(row, Outcome.BLANK);
    } else if (narrow && columns.length > 0 && isComment(records, row)) {
      records.drop(row, Outcome.COMMENT);
    } else if (cells.hasTextAfterQuote(records, row)) {
      rejectTextAfterQuote(records, row);
    } else if (doubtsQuotes && columns.length > 0 && hasQuotedSeparator(records, row)) {
      refuseQuoted(records, row);
    } else if (wide && widthMatters && cells.filledWidth(records, row) > width.filled()) {
      rejectWide(records, row, cellCount);
    } else if (narrow && (widthMatters || doubtsQuotes) && hasLoneQuote(records, row)) {
      String problem = "is short of cells and has a quote that is not closed on its line";
      records.refuse(row, problem, QUOTED_ADVICE);
    }
  }

  /** For a narrow row. A table that was pasted from Markdown ends with a fence. */
  private static boolean isComment(Records records, int row) {
    boolean fence = Ascii.has(records.bytes, records.from[row], records.to[row], "```");
    return (fence || records.bytes[records.from[row]] == '#') && !Cells.holds(records, row, '\n');
  }

  private void rejectTextAfterQuote(Records records, int row) {
    String problem = "has text after a closing quote";
    String plainQuotes = "if its quotes are plain text, use " + unquotedOption();
    if (looksEscaped(records, row)) {
      records.refuse(row, problem, ESCAPE_ADVICE);
    } else if (Cells.holds(records, row, '\n')) {
      // To skip it would be to skip the good rows that it has swallowed.
      problem += ", so a stray quote may have joined several rows";
      records.refuse(row, problem, "mend it, or " + plainQuotes);
    } else {
      problem += "; a quote inside quotes must be doubled";
      records.reject(row, problem, "mend it, use --skip-bad, or " + plainQuotes);
    }
  }

  private String unquotedOption() {
    return dialect.separator() == '\t' ? "--tsv" : "--lines";
  }

  private boolean looksEscaped(Records records, int row) {
    String text = Ascii.text(records.bytes, records.from[row], records.to[row]);
    boolean escaped = text.contains("\\\"") || text.contains("\\" + (char) dialect.separator());
    return escaped && dialect.quoted() && !dialect.escapes();
  }

  private void rejectWide(Records records, int row, int cellCount) {
    String problem = "has " + cellCount + " cells where the file's rows have " + width.cells();

    if (looksEscaped(records, row)) {
      records.reject(row, problem, ESCAPE_ADVICE);
    } else if (!dialect.quoted() && Cells.holds(records, row, '"')) {
      records.refuse(row, problem, QUOTED_ADVICE);
    } else {
      records.reject(row, problem + ", so one may hold the separator without quotes");
    }
  }

  /**
   * A cell that opens a quote and does not close it, or a first cell that closes one from the line
   * before.
   */
  private boolean hasLoneQuote(Records records, int row) {
    for (int column = 1; !dialect.quoted() && cells.locate(records, row, column); column++) {
      byte[] bytes = records.bytes;
      boolean odd = Search.count(bytes, cells.from, cells.to, '"') % 2 == 1;
      if (odd && (bytes[cells.from] == '"' || column == 1 && bytes[cells.to - 1] == '"')) {
        return true;
      }
    }
    return false;
  }

  /** Stops the run at a row whose wanted cell would be another if quotes were read. */
  private void refuseQuotedCells(Records records, Slices field) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !field.isEmpty(row) && bytes[field.from[row]] == '"') {
        int end = QuotedCell.end(bytes, field.from[row], records.to[row], dialect.separator());
        if (end >= field.to[row]
            && QuotedCell.showsQuoting(bytes, field.from[row], end, dialect.separator())) {
          refuseQuoted(records, row);
        }
      }
    }
  }

  /** A separator in quotes moves the cells behind it. */
  private boolean hasQuotedSeparator(Records records, int row) {
    for (int column = 1; cells.locate(records, row, column); column++) {
      if (QuotedCell.end(records.bytes, cells.from, records.to[row], dialect.separator())
          > cells.to) {
        return true;
      }
    }
    return false;
  }

  private void refuseQuoted(Records records, int row) {
    String ways = "to read the quotes use --csv, and to keep them as text " + unquotedOption();
    records.refuse(row, "has a cell in quotes, so it can be read in two ways", ways);
  }
}
