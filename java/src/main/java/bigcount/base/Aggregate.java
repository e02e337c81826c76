package bigcount.base;

/**
 * The type of a {@link Vector}: what it holds, and how the values of two rows with the same key
 * become one. Count files store these names.
 */
public enum Aggregate {
  /** The total of decimals of any sign, each packed by {@link ExactSum}. */
  SUM,
  /** The lowest of such decimals. */
  LEAST,
  /** The highest of them. */
  GREATEST,
  /** The position of the key's first record. A position is the number of records before one. */
  FIRST,
  /** The position of its last record. */
  LAST,
  /** The position of each of its records. Rows that have such a column are never combined. */
  EACH;

  /** Whether the values are packed decimals. Otherwise they are positions. */
  public boolean holdsDecimals() {
    return this == SUM || this == LEAST || this == GREATEST;
  }

  /** The value that changes no other. */
  public long neutral() {
    if (this == LEAST || this == GREATEST) {
      return ExactSum.ABSENT;
    }
    return this == FIRST ? Long.MAX_VALUE : 0;
  }

  /**
   * Decimals may come out {@link ExactSum#WIDE}, and must then be combined as {@link WideDecimals}.
   */
  public long combine(long a, long b) {
    if (this == SUM) {
      return ExactSum.add(a, b);
    }
    if (!holdsDecimals()) {
      return this == FIRST ? Math.min(a, b) : Math.max(a, b);
    }
    if (ExactSum.isReference(a) || ExactSum.isReference(b)) {
      return ExactSum.WIDE;
    }
    if (a == ExactSum.ABSENT || b == ExactSum.ABSENT) {
      return a == ExactSum.ABSENT ? b : a;
    }
    return ExactSum.compare(a, b) < 0 == (this == LEAST) ? a : b;
  }
}
