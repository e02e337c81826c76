package bigcount.base;

/** The form in which a sink takes numeric keys. Text among them is a {@link SortableNumber}. */
public enum NumberForm {
  /** Longs, and doubles that print as the very number; text for any other. */
  EXACT,
  /** As EXACT, but any fraction is the nearest double, as Bloom filters have stored it. */
  NEAREST,
  /** Longs and doubles alone, as shards and the first Bloom filters have always had them. */
  DOUBLES,
  /** Always text. */
  SORTABLE,
  /** No part of the key, which is then the group alone, but the row's one column of LEAST. */
  COLUMN,
  /**
   * As EXACT, but text with its spelling behind it for any other spelling than the usual, and for
   * missing values.
   */
  WRITTEN
}
