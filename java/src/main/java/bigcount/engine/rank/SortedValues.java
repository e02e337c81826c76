package bigcount.engine.rank;

import java.math.BigDecimal;

/** Numbers in order, as far as quantiles need to know them. */
public interface SortedValues {
  long count();

  /** Ranks count from 0. */
  BigDecimal at(long rank);
}
