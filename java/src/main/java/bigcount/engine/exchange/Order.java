package bigcount.engine.exchange;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The order in which rows leave a merge. */
public enum Order {
  ANY,
  /** Byte order, integers included. */
  BYTES,
  BYTES_DESCENDING,
  /** By value; addresses follow the numbers. */
  NUMERIC,
  NUMERIC_DESCENDING;

  public static Order ofKeys(boolean numeric, boolean descending) {
    if (numeric) {
      return descending ? NUMERIC_DESCENDING : NUMERIC;
    }
    return descending ? BYTES_DESCENDING : BYTES;
  }

  public boolean isByBytes() {
    return this == BYTES || this == BYTES_DESCENDING;
  }

  public boolean isDescending() {
    return this == BYTES_DESCENDING || this == NUMERIC_DESCENDING;
  }

  public List<Partition> arrange(List<Partition> ascending) {
    List<Partition> arranged = new ArrayList<>(ascending);
    if (isDescending()) {
      Collections.reverse(arranged);
    }
    return arranged;
  }
}
