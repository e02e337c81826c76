package bigcount.base;

/** What the rows of one key can carry beside their count, and how two such values become one. */
public enum Aggregate {
  /** A decimal of any sign, packed by {@link ExactSum}. */
  SUM,
  /** The position of the key's first record. A position is the number of records before one. */
  FIRST,
  /** The position of its last record. */
  LAST,
  /** The position of each of its records, so that its rows are never combined. */
  EACH;

  /** The value that changes no other. */
  public long neutral() {
    return this == SUM ? ExactSum.pack(0, 0) : this == FIRST ? Long.MAX_VALUE : 0;
  }

  /** A sum may come out {@link ExactSum#WIDE}, and must then be worked out from the decimals. */
  public long combine(long a, long b) {
    return this == SUM ? ExactSum.add(a, b) : this == FIRST ? Math.min(a, b) : Math.max(a, b);
  }
}
