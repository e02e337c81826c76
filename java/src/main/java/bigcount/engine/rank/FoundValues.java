package bigcount.engine.rank;

import java.math.BigDecimal;
import java.util.Arrays;

/** The values that were found at some sorted ranks. No other rank may be asked for. */
public record FoundValues(long count, long[] ranks, BigDecimal[] values) implements SortedValues {
  @Override
  public BigDecimal at(long rank) {
    return values[Arrays.binarySearch(ranks, rank)];
  }
}
