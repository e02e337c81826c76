package bigcount.key;

/** The form of the input, as far as the user named it. */
public enum Syntax {
  UNSTATED,
  LIST,
  CSV,
  TSV,
  JSON,
  LOG,
  /** Rows of a count and a key. */
  TABLE
}
