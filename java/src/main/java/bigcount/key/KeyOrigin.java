package bigcount.key;

/** What keys were cut from, which decides how they are printed on a line. */
public enum KeyOrigin {
  /** They hold no line end, and are printed as they are. */
  PLAIN,
  /** Whole records that may span lines. They are escaped only beside a count. */
  QUOTED_RECORD,
  /** Fields that may hold line ends and tabs, which are escaped. */
  QUOTED_FIELD;

  /** What keys of both origins together must be printed as. */
  public KeyOrigin with(KeyOrigin other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
