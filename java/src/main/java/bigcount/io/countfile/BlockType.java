package bigcount.io.countfile;

import bigcount.base.Batch;

/** The kinds of content in a count file. Files store their numbers, so a new one comes last. */
public enum BlockType {
  TEXT(Batch.TEXT),
  INTEGER(Batch.INTEGER),
  DECIMAL(Batch.DECIMAL),
  ADDRESS(Batch.ADDRESS),
  /** What one pass of a command leaves for its own merge, such as bucket counters. */
  RAW(Batch.NONE),
  /** Records, or parts of them, that keep their order and are never combined. */
  RECORDS(Batch.NONE),
  /** The hashes and places of lines. */
  HASHES(Batch.NONE),
  /** Rows of text that were not counted, since their keys are unlikely to lead. */
  SET_ASIDE(Batch.TEXT),
  /** Keys that each have the position of a record, which is the number of records before it. */
  POSITIONS(Batch.NONE),
  /** The rows of a few groups, in a file whose other rows are their values. */
  GROUPS(Batch.TEXT);

  public final byte kind;

  BlockType(byte kind) {
    this.kind = kind;
  }

  /** Whether a merge adds up the rows of such blocks. The others are for a command's own use. */
  public boolean isMerged() {
    return kind != Batch.NONE && this != SET_ASIDE && this != GROUPS;
  }
}
