package bigcount.records;

import bigcount.base.LineEnds;
import bigcount.base.Search;
import bigcount.base.Totals;

/**
 * Finds where the records of a block end; unless a subclass knows better, at each newline. A block
 * begins at the start of a record.
 */
public class Cutter {
  private final LineEnds lines = new LineEnds();

  /** The length of the whole records among the first {@code size} bytes. */
  public int wholeLength(byte[] bytes, int size) {
    return Search.lastIndexOf(bytes, 0, size, '\n') + 1;
  }

  /** Marks the record ends of the block that {@link #wholeLength} last measured. */
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    lines.mark(bytes, from, to);
  }

  /**
   * Fills {@code starts} with the starts of the next batch's records, and their end; returns how
   * many they are.
   */
  public int list(int from, int to, int[] starts) {
    return lines.list(from, to, starts);
  }

  /** The start of the record that holds a place at which split may cut. */
  public int startAround(int cut) {
    return cut;
  }
}
