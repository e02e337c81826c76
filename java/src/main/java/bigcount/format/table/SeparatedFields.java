package bigcount.format.table;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.Records;
import java.util.List;

/** Finds the fields of separated rows. A row that is not plainly in order is checked first. */
final class SeparatedFields implements FieldFinder {
  private final SeparatedFormat format;
  private final SeparatedCells cells;
  private final RowCheck rowCheck;
  private final int[] columns;
  private final int[] suspects = new int[Batch.CAPACITY];

  /**
   * Null unless a good row's cells lie right between its separators and quotes, counted from its
   * start.
   */
  private final PlainRows plainRows;

  SeparatedFields(
      SeparatedFormat format, Preamble preamble, CellCutter cutter, List<Column> wanted) {
    this.format = format;
    cells = new SeparatedCells(format.dialect(), cutter);
    columns = Cells.numbers(wanted);
    boolean fromEnd = false;
    int lastColumn = 0;
    for (int column : columns) {
      fromEnd |= column < 0;
      lastColumn = Math.max(lastColumn, column);
    }
    RepeatedHeader repeatedHeader = new RepeatedHeader(preamble, format.separator());
    rowCheck = new RowCheck(format, cells, repeatedHeader, columns);
    boolean plain = !fromEnd && !format.dialect().padded() && !format.dialect().escapes();
    plainRows = plain ? new PlainRows(format, cutter, cells, repeatedHeader, lastColumn) : null;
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
}
