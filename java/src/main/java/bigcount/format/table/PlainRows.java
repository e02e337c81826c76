package bigcount.format.table;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.base.Slices;
import bigcount.format.Records;
import bigcount.format.Width;

/**
 * Finds cells in the separated rows that are plainly in order, as nearly all are. It lists the
 * separators of a whole batch once, so that each cell is then one look-up.
 */
final class PlainRows {

  /** Bounds the list's memory. The rows behind so many separators are left to the caller. */
  private static final int MOST_SEPARATORS = 1 << 17;

  private final CellCutter cutter;

  private final RepeatedHeader repeatedHeader;

  /** The marks of such a file are only its line ends. */
  private final boolean oneColumn;

  /** How many separators a plain row may have. */
  private final int fewest;

  private final int most;

  /** The place behind each separator, and then one behind the batch. */
  private int[] cellStarts = new int[0];

  private int listed;

  /** By row, the index of its first separator in that list. */
  private final int[] firsts = new int[Batch.CAPACITY];

  PlainRows(
      SeparatedFormat format, CellCutter cutter, RepeatedHeader repeatedHeader, int lastColumn) {

    this.cutter = cutter;

    this.repeatedHeader = repeatedHeader;

    oneColumn = format.separator() == Dialect.ONE_COLUMN;
    Width width = format.width();
    fewest = Sizes.clamp(Math.max(width.cells(), lastColumn) - 1, 0, MOST_SEPARATORS + Long.SIZE);
    most = width.held() || format.doubtsQuotes() ? width.cells() - 1 : Integer.MAX_VALUE;
  }

  /** Takes a batch. Lists the rows that are not plainly in order, and returns how many they are. */
  int measure(Records records, int[] suspects) {
    int start = records.recordStart[0];
    int end = records.recordStart[records.size];
    int room = Math.min(end - start, MOST_SEPARATORS) + 2 * Long.SIZE + fewest;
    cellStarts = cellStarts.length < room ? new int[room + room / 2] : cellStarts;
    cellStarts[0] = start;
    listed = oneColumn ? 0 : cutter.separators.list(start, end, cellStarts, MOST_SEPARATORS);
    cellStarts[listed + 1] = end + 1;
    // A row may have more separators than were listed.
    int known = listed < MOST_SEPARATORS ? end : cellStarts[listed];
    return findFirsts(records, known, suspects);
  }

  private int findFirsts(Records records, int known, int[] suspects) {
    int[] starts = cellStarts;
    int end = records.recordStart[records.size];
    int oddQuote = Math.min(known, cutter.nextAfterQuote(records.recordStart[0], end));
    int count = 0;
    int first = 1;
    for (int row = 0, size = records.size; row < size; row++) {
      int nextRow = records.recordStart[row + 1];
      int next = Math.min(first + fewest, listed + 1);
      if (starts[next - 1] > nextRow || starts[next] <= nextRow) {
        next = firstBehind(first, nextRow);
      }
      firsts[row] = first;
      boolean odd =
          next - first < fewest
              | next - first > most
              | repeatedHeader.mayStartAt(records.bytes, records.recordStart[row]);
      if (oddQuote < nextRow) {
        odd = true;
        oddQuote = Math.min(known, cutter.nextAfterQuote(nextRow, end));
      }
      suspects[count] = row;
      count += odd ? 1 : 0;
      first = next;
    }
    return count;
  }

  private int firstBehind(int first, int place) {
    int index = first;
    while (cellStarts[index] <= place) {
      index++;
    }
    return index;
  }

  /** Sets a column's cell, without its quotes, in each row that was not listed. */
  void take(Records records, int column, Slices found) {
    int size = records.size;
    int skipped = Math.min(column - 1, fewest);
    if (column == 1) {
      System.arraycopy(records.from, 0, found.from, 0, size);
    } else {
      gather(skipped - 1, 0, found.from, size);
    }
    if (skipped >= most) {
      System.arraycopy(records.to, 0, found.to, 0, size);
    } else {
      gather(skipped, -1, found.to, size);
    }
    for (int row = 0; skipped == fewest && skipped < most && row < size; row++) {
      found.to[row] = Math.min(found.to[row], records.to[row]);
    }
    if (cutter.hasQuotes) {
      unquote(records, found);
    }
  }

  /**
   * Takes the place behind a separator of each row, moved by a distance. In a row that was listed,
   * it may be any.
   */
  private void gather(int skipped, int distance, int[] places, int size) {
    int[] starts = cellStarts;
    int[] rowFirsts = firsts;
    for (int row = 0; row < size; row++) {
      places[row] = starts[rowFirsts[row] + skipped] + distance;
    }
  }

  private static void unquote(Records records, Slices found) {
    byte[] bytes = records.bytes;
    for (int row = 0, size = records.size; row < size; row++) {
      int quoted = (bytes[Math.min(found.from[row], bytes.length - 1)] & 0xFF ^ '"') - 1 >>> 31;
      found.from[row] += quoted;
      found.to[row] -= quoted;
    }
  }
}
