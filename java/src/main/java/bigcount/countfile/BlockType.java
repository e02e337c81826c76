package bigcount.countfile;

import bigcount.base.Batch;

/** The kinds of content in a count file. Files store the ordinal, so new types go last. */
public enum BlockType {
  TEXT(Batch.TEXT),
  INTEGER(Batch.INTEGER),
  DECIMAL(Batch.DECIMAL),
  ADDRESS(Batch.ADDRESS),
  /** What one pass of a command leaves for its own merge, such as bucket counters. */
  RAW(Batch.NONE),
  /** Whole records of the input, in order, each with its line end. */
  RECORDS(Batch.NONE);

  public final byte kind;

  BlockType(byte kind) {
    this.kind = kind;
  }
}
