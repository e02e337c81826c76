package bigcount.format;

import bigcount.base.Mask;
import bigcount.base.Totals;

/** Finds where the records of a block end. A block begins at the start of a record. */
public abstract class Cutter {
  /** The last byte of each record, once {@link #scan} has run. */
  public final Mask ends = new Mask();

  /** The length of the whole records among the first {@code size} bytes. */
  public abstract int wholeLength(byte[] bytes, int size);

  /** Marks the record ends of the block that {@link #wholeLength} last measured. */
  public abstract void scan(byte[] bytes, int from, int to, Totals totals);
}
