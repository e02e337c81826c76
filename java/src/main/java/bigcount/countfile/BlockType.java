package bigcount.countfile;

import bigcount.base.Batch;
import java.io.IOException;

/** The kinds of content in a count file. */
public enum BlockType {
  TEXT(0, Batch.TEXT),
  INTEGER(1, Batch.INTEGER),
  DECIMAL(2, Batch.DECIMAL),
  ADDRESS(3, Batch.ADDRESS),
  /** What one pass of a command leaves for its own merge, such as bucket counters. */
  RAW(4, Batch.NONE),
  /** Whole records of the input, in order, each with its line end. */
  RECORDS(5, Batch.NONE),
  /** The hashes and places of lines. */
  HASHES(6, Batch.NONE);

  public final byte kind;

  /** What files store for it. */
  final int code;

  BlockType(int code, byte kind) {
    this.code = code;
    this.kind = kind;
  }

  static BlockType withCode(int code) throws IOException {
    for (BlockType type : values()) {
      if (type.code == code) {
        return type;
      }
    }
    throw new IOException("no block has the type " + code);
  }
}
