package bigcount.format;

import bigcount.base.Batch;
import java.util.List;

/** Finds the cells of a row by their numbers, on one thread. */
abstract class Cells {
  /** Where {@link #locate} found the cell. */
  int from;

  int to;

  /** Counts from 1, or back from -1; false if the row lacks the cell. */
  abstract boolean locate(Records records, int row, int column);

  final void locateAll(Records records, int[] columns, Slices[] found) {
    for (int index = 0; index < columns.length; index++) {
      locateAll(records, columns[index], found[index]);
    }
  }

  private void locateAll(Records records, int column, Slices found) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        locate(records, row, column, found);
      }
    }
  }

  final void locate(Records records, int row, int column, Slices found) {
    if (locate(records, row, column)) {
      found.set(row, from, to);
    } else {
      found.setAbsent(row);
    }
  }

  static int[] numbers(List<Column> columns) {
    int[] numbers = new int[columns.size()];
    for (int index = 0; index < numbers.length; index++) {
      numbers[index] = columns.get(index).number();
    }
    return numbers;
  }
}
