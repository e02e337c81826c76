package bigcount.format;

import bigcount.base.LineEnds;
import bigcount.base.Search;
import bigcount.base.Totals;

/**
 * Finds where the records of a block end; unless a subclass knows better, at each newline. A block
 * begins at the start of a record.
 */
public class Cutter {
  protected final LineEnds lines = new LineEnds();

  /** The length of the whole records among the first {@code size} bytes. */
  public int wholeLength(byte[] bytes, int size) {
    return Search.lastIndexOf(bytes, 0, size, '\n') + 1;
  }

  /** As {@link #wholeLength}, where no more bytes will follow. */
  public int wholeLengthAtEnd(byte[] bytes, int size) {
    return wholeLength(bytes, size);
  }

  /** The length of those whole records that no later line can continue. */
  public int finishedLength(int whole) {
    return whole;
  }

  /** Moves a block's lines as {@link #scan} does, where a record's lines may lie apart. */
  public void arrange(byte[] bytes, int size) {}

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

  /**
   * Takes off what is no part of the lines that were just cut; returns whether any may be empty.
   */
  public boolean open(Records records) {
    return false;
  }

  /** How many lines of the block stood above a place, before any was moved. */
  public int linesBefore(byte[] bytes, int at) {
    return Search.count(bytes, 0, at, '\n');
  }

  /** The start of the record that holds a place at which split may cut. */
  public int startAround(int cut) {
    return cut;
  }
}
