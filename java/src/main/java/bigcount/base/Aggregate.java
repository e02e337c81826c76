package bigcount.base;

/** What the rows of one key can carry beside their count, and how two such values become one. */
public enum Aggregate {
  /** A decimal of any sign, packed by {@link ExactSum}. */
  SUM;

  /** The value that changes no other. */
  public long neutral() {
    return ExactSum.pack(0, 0);
  }

  /** A sum may come out {@link ExactSum#WIDE}, and must then be worked out from the decimals. */
  public long combine(long a, long b) {
    return ExactSum.add(a, b);
  }
}
