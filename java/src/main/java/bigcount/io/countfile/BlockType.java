package bigcount.io.countfile;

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
  /** Records, or parts of them, that keep their order and are never combined. */
  RECORDS(5, Batch.NONE),
  /** The hashes and places of lines. */
  HASHES(6, Batch.NONE),
  /** Rows of text that were not counted, since their keys are unlikely to lead. */
  SET_ASIDE(7, Batch.TEXT),
  /** Keys that each have the position of a record, which is the number of records before it. */
  POSITIONS(8, Batch.NONE),
  /** The rows of a few groups, in a file whose other rows are their values. */
  GROUPS(9, Batch.TEXT);

  public final byte kind;

  /** What files store for it. */
  final int code;

  BlockType(int code, byte kind) {
    this.code = code;
    this.kind = kind;
  }

  /** Whether a merge adds up the rows of such blocks. The others are for a command's own use. */
  public boolean isMerged() {
    return kind != Batch.NONE && this != SET_ASIDE && this != GROUPS;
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
