package bigcount.format;

import bigcount.base.Mask;
import bigcount.base.Search;
import bigcount.base.Totals;

/**
 * Finds where the records of a block end; unless a subclass knows better, at each newline. A block
 * begins at the start of a record.
 */
public class Cutter {
  /** The last byte of each record, once {@link #scan} has run. */
  public final Mask ends = new Mask();

  /** The length of the whole records among the first {@code size} bytes. */
  public int wholeLength(byte[] bytes, int size) {
    return Search.lastIndexOf(bytes, 0, size, '\n') + 1;
  }

  /** Marks the record ends of the block that {@link #wholeLength} last measured. */
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    ends.mark(bytes, from, to, '\n');
  }
}
