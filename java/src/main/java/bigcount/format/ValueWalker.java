package bigcount.format;

import bigcount.base.ByteBuilder;

/** Hands on every value of a record that names its own fields, on one thread. */
public interface ValueWalker {
  /** Takes a value. One that is null comes as no bytes. */
  interface Reader {
    /** The path has a dot before each of its steps. The value lies in the records' block. */
    void read(ByteBuilder path, int from, int to);
  }

  /**
   * The format's finder has checked the record. Values with escapes are decoded behind the block.
   */
  void walk(Records records, int row);
}
