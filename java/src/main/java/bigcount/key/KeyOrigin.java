package bigcount.key;

/** Where keys came from, which decides how they are stored and printed. */
public enum KeyOrigin {
  PLAIN,
  /** One CSV field, stored as it is, and escaped where it is printed on a line. */
  CSV_FIELD,
  /** Several CSV fields, stored escaped and joined by tabs. */
  CSV_FIELDS
}
