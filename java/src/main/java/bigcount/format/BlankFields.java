package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import java.util.List;

/** Finds fields between blanks, and holds each row to the header if a field is named. */
final class BlankFields implements FieldFinder {
  private final BlankCells cells = new BlankCells();
  private final int[] columns;
  private final int width;
  private final byte[] header;

  /** Without its line end; -1 unless the header has several columns, and so cannot be data. */
  private final int headerLength;

  /** Where each name starts and ends in the header, if rows are held to it. */
  private final int[] nameStarts;

  private final int[] nameEnds;

  BlankFields(Layout layout, List<Column> wanted) {
    columns = Cells.numbers(wanted);
    header = Words.padded(layout.header());
    String text =
        Ascii.text(layout.header()).replace("\r", "").replace("\n", "").replace('\t', ' ');
    headerLength = text.strip().contains(" ") ? text.length() : -1;
    width = layout.dialect().width();
    nameStarts = new int[width == Dialect.ANY_WIDTH ? 0 : width];
    nameEnds = new int[nameStarts.length];
    int at = text.length();
    for (int index = nameStarts.length - 1; index >= 0; index--) {
      while (at > 0 && text.charAt(at - 1) == ' ') {
        at--;
      }
      nameEnds[index] = at;
      at = text.lastIndexOf(' ', at - 1) + 1;
      nameStarts[index] = at;
    }
  }

  @Override
  public void find(Records records, Slices[] found) {
    for (int row = 0; headerLength > 0 && row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      if (records.length(row) == headerLength
          && Words.same(records.bytes, records.from[row], header, 0, headerLength)) {
        records.drop(row, Outcome.HEADER);
      } else if (width != Dialect.ANY_WIDTH
          && cells.locate(records, row, width + 1)
          && !linesUp(records, row)) {
        records.reject(
            row, "has more than the header's " + width + " fields, so one may hold a blank");
      }
    }
    cells.locateAll(records, columns, found);
  }

  /**
   * In a table such as that of ps, a field is whole although the row has more words, if both it and
   * the next stand under their names.
   */
  private boolean linesUp(Records records, int row) {
    for (int column : columns) {
      if (column > 0
          && !(column < width
              && isUnderName(records, row, column)
              && isUnderName(records, row, column + 1))) {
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
