package bigcount.countfile;

import bigcount.base.Batch;

/** The kinds of content in a count file. Files store the ordinal, so new lanes go last. */
public enum BlockType {
  TEXT(Batch.TEXT),
  INTEGER(Batch.INTEGER),
  DECIMAL(Batch.DECIMAL),
  ADDRESS(Batch.ADDRESS),
  /** Bytes that only the command itself understands, such as the lines that member kept. */
  RAW(Batch.NONE);

  public final byte kind;

  BlockType(byte kind) {
    this.kind = kind;
  }
}
