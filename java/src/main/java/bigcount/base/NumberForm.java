package bigcount.base;

/** The form in which a sink takes numeric keys. Text among them is a {@link SortableNumber}. */
public enum NumberForm {
  /** Longs and doubles; text only for what lies beyond the longs. */
  ROUNDED,
  /** As ROUNDED, but text also for fractions with more digits than a double keeps. */
  EXACT,
  /** Longs and doubles alone, as stored hashes of numbers have always had them. */
  DOUBLES,
  /** Always text. */
  SORTABLE,
  /**
   * As EXACT, but text with its spelling behind it for any other spelling than the usual, and for
   * missing values.
   */
  WRITTEN
}
