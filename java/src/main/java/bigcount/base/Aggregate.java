package bigcount.base;

import java.util.List;

/**
 * The type of a column: what its {@link Vector} holds, and how the values of two rows with the same
 * key become one. A record is a row like any other, so this one rule both updates a group and
 * combines its parts. Count files store these names.
 */
public enum Aggregate {
  /** The total of decimals of any sign, each packed by {@link ExactSum}. */
  SUM,
  /** The lowest of such decimals. */
  LEAST,
  /** The highest of them. */
  GREATEST,
  /** The total of plain longs. */
  COUNT,
  /** The position of the key's first record. A position is the number of records before one. */
  FIRST,
  /** The position of its last record. */
  LAST,
  /** The text of the lowest rank, and of those the first in byte order. */
  LEAST_TEXT,
  /** The text of the highest rank, and of those the last in byte order. */
  GREATEST_TEXT,
  /** All the texts, in any order. A long list takes several rows. */
  LIST;

  /**
   * The columns of a merge that counts both sides: a key's weight on the left, and that on the
   * right.
   */
  public static final List<Aggregate> SIDES = List.of(SUM, SUM);

  public boolean holdsDecimals() {
    return this == SUM || this == LEAST || this == GREATEST;
  }

  public boolean holdsPositions() {
    return this == FIRST || this == LAST;
  }

  /** An empty text is none. Except in a list, each has a long as its rank. */
  public boolean holdsTexts() {
    return this == LEAST_TEXT || this == GREATEST_TEXT || this == LIST;
  }

  /** The value that changes no other. */
  public long neutral() {
    return holdsDecimals() ? ExactSum.ABSENT : this == FIRST ? Long.MAX_VALUE : 0;
  }
}
