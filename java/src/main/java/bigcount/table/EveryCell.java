package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.Mask;
import bigcount.records.Records;
import bigcount.records.Slices;

/**
 * Takes all the cells of separated rows in one walk along each row. To find each column on its own
 * takes time in the square of the table's width.
 */
final class EveryCell {
  private static final int FEWEST_COLUMNS = 3;

  private final Mask separators;
  private final SeparatedCells cells;
  private final RepeatedHeader repeatedHeader;
  private final int quote;
  private final int[] columns;

  /** By the place of the column, from 0. */
  private final int[][] starts;

  private final int[][] ends;

  /** {@code quote} is the byte that encloses a cell, or a value that no byte has. */
  EveryCell(
      Mask separators,
      SeparatedCells cells,
      RepeatedHeader repeatedHeader,
      int quote,
      int[] columns) {
    this.separators = separators;
    this.cells = cells;
    this.repeatedHeader = repeatedHeader;
    this.quote = quote;
    this.columns = columns;
    starts = new int[columns.length][];
    ends = new int[columns.length][];
  }

  /** Whether so many different columns, none past the last, are all that a table has. */
  static boolean suits(int wanted, int lastColumn, Width width) {
    return wanted >= FEWEST_COLUMNS && wanted == lastColumn && wanted == width.cells();
  }

  /**
   * That is right for a row that is plainly in order. Lists the others, and returns how many they
   * are.
   */
  int find(Records records, Slices[] found, int[] suspects) {
    for (int index = 0; index < columns.length; index++) {
      starts[columns[index] - 1] = found[index].from;
      ends[columns[index] - 1] = found[index].to;
    }
    int count = 0;
    int end = records.recordStart[records.size];
    int oddQuote = cells.nextAfterQuote(records.recordStart[0], end);
    for (int row = 0; row < records.size; row++) {
      int from = records.from[row];
      boolean odd =
          records.kind[row] == Batch.NONE
              || !walk(records.bytes, from, records.to[row], row)
              || repeatedHeader.mayStartAt(records.bytes, from);
      if (oddQuote < records.recordStart[row + 1]) {
        odd = true;
        oddQuote = cells.nextAfterQuote(records.recordStart[row + 1], end);
      }
      suspects[count] = row;
      count += odd ? 1 : 0;
    }
    return count;
  }

  /** False if the row has another number of cells. */
  private boolean walk(byte[] bytes, int from, int to, int row) {
    int window = from;
    long marks = separators.window(window);
    int start = from;
    for (int column = 0; column < starts.length; column++) {
      while (marks == 0 && window + Long.SIZE < to) {
        window += Long.SIZE;
        marks = separators.window(window);
      }
      int end = Math.min(to, window + Long.numberOfTrailingZeros(marks));
      marks &= marks - 1;
      int quoted = (bytes[start] & 0xFF ^ quote) - 1 >>> 31;
      starts[column][row] = start + quoted;
      ends[column][row] = end - quoted;
      if (end == to) {
        return column == starts.length - 1;
      }
      start = end + 1;
    }
    return false;
  }
}
