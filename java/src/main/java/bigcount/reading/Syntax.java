package bigcount.reading;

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
  /** Each value of a list is a record. */
  LIST,
  /** Rows of a count and a key. */
  COUNTS;

  /** Whether its fields, if any are read, are the cells of a table. */
  boolean mayBeTable() {
    return this != JSON && this != LOG && this != LIST && this != COUNTS;
  }
}
