package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;

/** Turns merged rows into the bytes that are written, on one thread. */
public interface RowFormat {
  /** Appends a row as if it had this count. */
  void print(Batch batch, int row, long count, ByteBuilder out);

  /**
   * May print the rows from {@code first} on for as long as they are integers that occur once,
   * which most rows of a large table of integers are; returns the first row not printed.
   */
  default int printSingleIntegers(Batch batch, int first, ByteBuilder out) {
    return first;
  }
}
