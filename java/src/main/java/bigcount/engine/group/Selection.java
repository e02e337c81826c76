package bigcount.engine.group;

import bigcount.base.Sizes;
import bigcount.engine.table.LongSorter;
import java.util.Arrays;

/**
 * Finds the long at a rank among any number of them, in fixed memory. If they fit, they are sorted.
 * Otherwise a histogram narrows their range to a window that does, which takes further passes over
 * them.
 */
final class Selection {
  /** With more, sorting them takes longer than further passes would. */
  private static final int MOST_SORTED = 1 << 18;

  /** Each is there twice while it is sorted, and so is its weight. */
  private static final int BYTES_PER_VALUE = 4 * Long.BYTES;

  private static final int BUCKET_BITS = 12;

  /** Calls {@link #add} for every value. */
  private final Runnable pass;

  private final int capacity;
  private final LongSorter sorter = new LongSorter();
  private long[] values = new long[Byte.SIZE];

  /** Once they are sorted, how many occurrences each value and those before it have. */
  private long[] weights = new long[values.length];

  /** The pass in hand takes the values of this range, and finds their extremes. */
  private long low;

  private long high;
  private long least;
  private long greatest;

  /** Null unless the pass in hand fills it. */
  private long[] histogram;

  private int shift;

  /** How many values the window has; more than the capacity if they did not fit. */
  private long size;

  /** The occurrences below the window, within it, and in all; the last is -1 until it is known. */
  private long below;

  private long within;
  private long count;
  private long leastOfAll;
  private long greatestOfAll;

  Selection(long memory, Runnable pass) {
    this.pass = pass;
    capacity = Sizes.clamp(memory / BYTES_PER_VALUE, values.length, MOST_SORTED);
  }

  /** Gets ready for other values. */
  void reset() {
    count = -1;
  }

  void add(long value, long times) {
    if (value < low || value > high) {
      return;
    }
    if (histogram != null) {
      histogram[(int) (value - low >>> shift)] += times;
      return;
    }
    if (size < values.length || grow()) {
      values[(int) size] = value;
      weights[(int) size] = times;
    }
    size++;
    within += times;
    least = Math.min(least, value);
    greatest = Math.max(greatest, value);
  }

  private boolean grow() {
    if (size < capacity) {
      values = Arrays.copyOf(values, (int) Math.min(capacity, 4 * size));
      weights = Arrays.copyOf(weights, values.length);
    }
    return size < capacity;
  }

  long count() {
    if (count < 0) {
      below = 0;
      load(Long.MIN_VALUE, Long.MAX_VALUE);
      count = within;
      leastOfAll = least;
      greatestOfAll = greatest;
    }
    return count;
  }

  private void load(long from, long to) {
    low = from;
    high = to;
    least = Long.MAX_VALUE;
    greatest = Long.MIN_VALUE;
    size = 0;
    within = 0;
    pass.run();
    if (size <= capacity) {
      sorter.sort(values, within == size ? null : weights, 0, (int) size);
      for (int index = 1; within != size && index < size; index++) {
        weights[index] += weights[index - 1];
      }
    }
  }

  /** Ranks count from 0. */
  long at(long rank) {
    count();
    if (rank < below || rank >= below + within) {
      below = 0;
      least = leastOfAll;
      greatest = greatestOfAll;
      narrow(rank);
    }
    while (size > capacity && least < greatest) {
      narrow(rank);
    }
    return size > capacity ? least : values[indexOf(rank)];
  }

  private int indexOf(long rank) {
    int found =
        within == size
            ? (int) (rank - below)
            : Arrays.binarySearch(weights, 0, (int) size, rank - below + 1);
    return found < 0 ? -found - 1 : found;
  }

  /** How many occurrences of the value at a rank come before that rank. */
  long rankAmongEqual(long rank) {
    long value = at(rank);
    int first = size > capacity ? 0 : indexOf(rank);
    while (first > 0 && values[first - 1] == value) {
      first--;
    }
    return rank - below - (first == 0 || within == size ? first : weights[first - 1]);
  }

  private void narrow(long rank) {
    low = least;
    high = greatest;
    shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - BUCKET_BITS);
    long[] buckets = new long[1 << BUCKET_BITS];
    histogram = buckets;
    pass.run();
    histogram = null;
    int bucket = 0;
    for (; below + buckets[bucket] <= rank; bucket++) {
      below += buckets[bucket];
    }
    long start = low + ((long) bucket << shift);
    boolean last = bucket == high - low >>> shift;
    load(start, last ? high : start + (1L << shift) - 1);
  }
}
