package bigcount.engine.rank;

/** A range of longs, ends included, cut into equal buckets. */
record Buckets(long low, long high, long width) {
  /** At most {@code count}, and at least 2, buckets. */
  static Buckets of(long low, long high, int count) {
    return new Buckets(low, high, Long.divideUnsigned(high - low, count) + 1);
  }

  boolean holds(long value) {
    return value >= low && value <= high;
  }

  int of(long value) {
    return (int) Long.divideUnsigned(value - low, width);
  }

  long lowOf(int bucket) {
    return low + bucket * width;
  }

  long highOf(int bucket) {
    return bucket == of(high) ? high : lowOf(bucket + 1) - 1;
  }
}
