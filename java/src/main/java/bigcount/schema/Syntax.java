package bigcount.schema;

/** The kinds of input. */
public enum Syntax {
  /** The user has named none. */
  OPEN,
  /** A record is a line. With a separator it has cells, and quotes mean nothing. */
  LINES,
  /** A record is a line, and its fields lie between blanks. */
  BLANKS,
  CSV,
  TSV,
  JSON,
  LOG,
  /** Pairs of key=value. */
  LOGFMT,
  /** Each value of a list is a record. */
  LIST,
  /** Rows of a count and a key. */
  COUNTS;

  /** Whether its fields, if any are read, are the cells of a table. */
  boolean mayBeTable() {
    return !describesLines() && this != LIST && this != COUNTS;
  }

  /** Whether each line shows its own fields, so that it can be read inside a wrapper too. */
  boolean describesLines() {
    return this == JSON || this == LOG || this == LOGFMT;
  }
}
