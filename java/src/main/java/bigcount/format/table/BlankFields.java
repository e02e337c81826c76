package bigcount.format.table;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import bigcount.format.Width;
import java.util.List;

/**
 * Finds fields between blanks, drops comments, and holds each row to the header if a field is
 * named.
 */
final class BlankFields implements FieldFinder {
  private final BlankCells cells = new BlankCells();
  private final int[] columns;
  private final int width;

  /** Whether a row with more words than the header has is bad. */
  private final boolean held;

  private final byte[] header;

  /** Without its line end; -1 unless the header has several columns, and so cannot be data. */
  private final int headerLength;

  /** Where each name starts and ends in the header, if rows are held to it. */
  private final int[] nameStarts;

  private final int[] nameEnds;

  BlankFields(Width tableWidth, byte[] headerRow, List<Column> wanted) {
    columns = Cells.numbers(wanted);
    header = Words.padded(headerRow);
    String text = Ascii.text(headerRow).replace("\r", "").replace("\n", "").replace('\t', ' ');
    headerLength = text.strip().contains(" ") ? text.length() : -1;
    width = tableWidth.cells();
    held = tableWidth.held() && headerLength > 0;
    nameStarts = new int[held ? width : 0];
    nameEnds = new int[nameStarts.length];
    int at = text.length();
    for (int index = nameStarts.length - 1; index >= 0; index--) {
      nameEnds[index] = Ascii.trimEnd(header, 0, at);
      at = text.lastIndexOf(' ', nameEnds[index] - 1) + 1;
      nameStarts[index] = at;
    }
  }

  @Override
  public void find(Records records, Slices[] found) {
    for (int row = 0; row < records.size; row++) {
      // A comment starts with # or a blank, and few other rows start with so low a byte.
      if (records.kind[row] != Batch.NONE
          && (headerLength > 0 || (records.bytes[records.from[row]] & 0xFF) <= '#')) {
        check(records, row);
      }
    }
    for (int index = 0; index < columns.length; index++) {
      locateAll(records, columns[index], found[index]);
    }
  }

  private void locateAll(Records records, int column, Slices found) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        cells.locate(records, row, column, found);
      }
    }
  }

  private void check(Records records, int row) {
    if (records.length(row) == headerLength
        && Words.same(records.bytes, records.from[row], header, 0, headerLength)) {
      records.totals.repeatedHeaders++;
      records.drop(row, Outcome.HEADER);
    } else if (Cells.startsWithHashWord(records, row)
        || cells.isNarrowComment(records, row, width)) {
      records.drop(row, Outcome.COMMENT);
    } else if (held && cells.locate(records, row, width + 1) && !linesUp(records, row)) {
      records.reject(
          row, "has more than the header's " + width + " fields, so one may hold a blank");
    }
  }

  /**
   * In a table such as that of ps, a field is whole although the row has more words, if both it and
   * the next stand under their names.
   */
  private boolean linesUp(Records records, int row) {
    for (int column : columns) {

      if (column >= width
          || column > 0
              && !(isUnderName(records, row, column) && isUnderName(records, row, column + 1))) {
        return false;
      }
    }
    return true;
  }

  private boolean isUnderName(Records records, int row, int column) {
    cells.locate(records, row, column);
    return cells.from - records.from[row] == nameStarts[column - 1]
        || cells.to - records.from[row] == nameEnds[column - 1];
  }
}
