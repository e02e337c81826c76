package bigcount.base;

import java.util.List;

/**
 * The type of a column: what its {@link Vector} holds, and how the values of two rows with the same
 * key become one. A record is a row like any other, so this one rule both updates a group and
 * combines its parts. Count files store these names.
 */
public enum Aggregate {
  /** The total of decimals of any sign, each packed by {@link ExactSum}. */
  SUM(Holds.DECIMALS),
  /** The lowest of such decimals. */
  LEAST(Holds.DECIMALS),
  /** The highest of them. */
  GREATEST(Holds.DECIMALS),
  /** The total of plain longs. */
  COUNT(Holds.COUNTS),
  /** The position of the key's first record. A position is the number of records before one. */
  FIRST(Holds.POSITIONS),
  /** The position of its last record. */
  LAST(Holds.POSITIONS),
  /** The text of the lowest rank, and of those the first in byte order. */
  LEAST_TEXT(Holds.RANKED_TEXTS),
  /** The text of the highest rank, and of those the last in byte order. */
  GREATEST_TEXT(Holds.RANKED_TEXTS),
  /** All the texts, in any order. A long list takes several rows. */
  LIST(Holds.TEXTS);

  /**
   * The columns of a merge that counts both sides: a key's weight on the left, and that on the
   * right.
   */
  public static final List<Aggregate> SIDES = List.of(SUM, SUM);

  /** What a vector holds. An empty text is none. */
  public enum Holds {
    DECIMALS,
    COUNTS,
    POSITIONS,
    /** Each text has a long as its rank. */
    RANKED_TEXTS,
    TEXTS
  }

  public final Holds holds;

  Aggregate(Holds holds) {
    this.holds = holds;
  }

  public boolean holdsDecimals() {
    return holds == Holds.DECIMALS;
  }

  public boolean holdsTexts() {
    return holds == Holds.RANKED_TEXTS || holds == Holds.TEXTS;
  }

  /** The value that changes no other. */
  public long neutral() {
    return holdsDecimals() ? ExactSum.ABSENT : this == FIRST ? Long.MAX_VALUE : 0;
  }
}
