package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.Mask;
import bigcount.records.Column;
import bigcount.records.FieldFinder;
import bigcount.records.Preamble;
import bigcount.records.Records;
import bigcount.records.Slices;
import java.util.List;

/** Finds the fields of separated rows. A row that is not plainly in order is checked first. */
final class SeparatedFields implements FieldFinder {
  private static final int LONGEST_SHORT_ROW = 62;

  /** No byte equals it. */
  private static final int NO_QUOTE = 0x100;

  private final SeparatedFormat format;
  private final Mask separators;
  private final SeparatedCells cells;
  private final RepeatedHeader repeatedHeader;
  private final RowCheck rowCheck;
  private final int[] columns;
  private int lastColumn;

  /**
   * Whether a good row's cells lie right between its separators and quotes, counted from its start.
   */
  private final boolean plain;

  private final int[] suspects = new int[Batch.CAPACITY];
  private final Slices unwanted = new Slices();

  /** Null unless all columns are wanted. */
  private final EveryCell everyCell;

  SeparatedFields(
      SeparatedFormat format, Preamble preamble, CellCutter cutter, List<Column> wanted) {
    this.format = format;
    separators = cutter.separators;
    cells = new SeparatedCells(format.dialect(), cutter);
    columns = Cells.numbers(wanted);
    boolean fromEnd = false;
    for (int column : columns) {
      fromEnd |= column < 0;
      lastColumn = Math.max(lastColumn, column);
    }
    plain = !fromEnd && !format.dialect().padded() && !format.dialect().escapes();
    repeatedHeader = new RepeatedHeader(preamble, format.separator());
    rowCheck = new RowCheck(format, cells, repeatedHeader, columns);
    int quote = format.dialect().quoted() ? '"' : NO_QUOTE;
    everyCell =
        plain && EveryCell.suits(columns.length, lastColumn, format.width())
            ? new EveryCell(separators, cells, repeatedHeader, quote, columns)
            : null;
  }

  @Override
  public void find(Records records, Slices[] found) {
    int count = plain && columns.length == 0 ? findInShortRows(records, 1, unwanted) : records.size;
    count = everyCell == null ? count : everyCell.find(records, found, suspects);
    for (int index = 0; plain && everyCell == null && index < columns.length; index++) {
      count = findInShortRows(records, columns[index], found[index]);
    }
    for (int index = 0; index < count; index++) {
      int row = plain ? suspects[index] : index;
      if (records.kind[row] != Batch.NONE) {
        rowCheck.check(records, row);
      }
      for (int column = 0; column < columns.length && records.kind[row] != Batch.NONE; column++) {
        cells.locate(records, row, columns[column], found[column]);
      }
    }
    for (int index = 0; format.doubtsQuotes() && index < columns.length; index++) {
      rowCheck.refuseQuotedCells(records, found[index]);
    }
  }

  /**
   * Takes a column from each row by one word of marks, with no branch on the data. That is right
   * for a row of up to 62 bytes that is plainly in order; the others are listed as suspects.
   */
  private int findInShortRows(Records records, int column, Slices found) {
    byte[] bytes = records.bytes;
    Mask separators = this.separators;
    int[] starts = found.from;
    int[] ends = found.to;
    int quote = format.dialect().quoted() ? '"' : NO_QUOTE;
    int fewest = Math.max(format.width().cells(), lastColumn);
    int most =
        format.width().held() || format.doubtsQuotes() ? format.width().cells() : Integer.MAX_VALUE;
    int count = 0;
    int end = records.recordStart[records.size];
    int oddQuote = cells.nextAfterQuote(records.recordStart[0], end);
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
        oddQuote = cells.nextAfterQuote(records.recordStart[row + 1], end);
      }
      count += odd ? 1 : 0;
    }
    return count;
  }
}
