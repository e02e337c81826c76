package bigcount.engine.join;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Finds the records in blocks that are read for the second time, on one thread. */
public interface RecordFinder {
  /** Where the records of an input start. */
  long bodyStart(int input);

  /** Moves the lines of a block as its first reader did, if those of a record may lie apart. */
  void arrange(int input, byte[] block, int end);

  /** Adds the start of each record in the block that was last arranged. */
  void list(byte[] block, int end, IntArrayList starts);
}
