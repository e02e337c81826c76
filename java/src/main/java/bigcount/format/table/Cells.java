package bigcount.format.table;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import java.util.List;

/** Finds the cells of a row by their numbers, on one thread. */
public abstract class Cells {
  /** Where {@link #locate} found the cell. */
  public int from;

  public int to;

  /** Counts from 1, or back from -1; false if the row lacks the cell. */
  public abstract boolean locate(Records records, int row, int column);

  public abstract int width(Records records, int row);

  /** The number of the last cell that holds more than blanks. */
  public int filledWidth(Records records, int row) {
    return width(records, row);
  }

  public static boolean holds(Records records, int row, int value) {
    return Search.indexOf(records.bytes, records.from[row], records.to[row], value)
        < records.to[row];
  }

  /** Whether the row's first word is a # by itself. */
  public static boolean startsWithHashWord(Records records, int row) {
    int to = records.to[row];
    int first = Ascii.skipBlanks(records.bytes, records.from[row], to);
    return first < to
        && records.bytes[first] == '#'
        && (first + 1 == to || Ascii.isBlank(records.bytes[first + 1]));
  }

  /** Whether the row starts with # and has fewer cells than the table. */
  public final boolean isNarrowComment(Records records, int row, int tableWidth) {
    return records.bytes[records.from[row]] == '#' && width(records, row) < tableWidth;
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
