package bigcount.engine.group;

import bigcount.base.ByteBuilder;
import bigcount.base.SizedNumber;

/** Where a worker's thread stands in the job's inputs, as bytes that sort in input order. */
public final class InputPosition {
  /** How many {@link SizedNumber}s a position is. */
  private static final int PARTS = 2;

  private int input;
  private long blockStart;

  public void startInput(int number) {
    input = number;
  }

  public void startBlock(long offset) {
    blockStart = offset;
  }

  /** Appends the position of a place in the block. */
  public void append(int inBlock, ByteBuilder out) {
    SizedNumber.append(input, out);

    SizedNumber.append(blockStart + inBlock, out);
  }

  /** Where the position that starts here ends. */
  public static int skip(byte[] bytes, int from) {
    int at = from;
    for (int part = 0; part < PARTS; part++) {
      at = SizedNumber.skip(bytes, at);
    }
    return at;
  }
}
