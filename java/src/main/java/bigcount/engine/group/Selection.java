package bigcount.engine.group;

import bigcount.base.Sizes;
import bigcount.engine.table.LongSorter;
import java.util.Arrays;

/**
 * Finds the long at a rank among any number of them, in fixed memory. If they fit, those around the
 * rank are sorted. Otherwise a histogram narrows their range to a window that does, which takes
 * further passes over them.
 */
final class Selection {
  /** With more, sorting them takes longer than further passes would. */
  private static final int MOST_SORTED = 1 << 18;

  /** Each is there twice while it is sorted, and so is its weight. */
  private static final int BYTES_PER_VALUE = 4 * Long.BYTES;

  private static final int BUCKET_BITS = 12;

  /** Once so many ranks have been selected one by one, sorting the rest costs less. */
  private static final int MOST_SELECTED = 3;

  private static final int FEWEST_DIVIDED = 32;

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

  /** The values that are in their final places, and how many such stretches there have been. */
  private int sortedFrom;

  private int sortedTo;
  private int selected;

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
    sortedFrom = 0;
    sortedTo = 0;
    selected = 0;
    if (size <= capacity && within != size) {
      sorter.sort(values, weights, 0, (int) size);
      for (int index = 1; index < size; index++) {
        weights[index] += weights[index - 1];
      }
    }
  }

  /** Quickselect. It sorts a stretch that has the index, and all values equal to the one there. */
  private int select(int index) {
    if (index >= sortedFrom && index < sortedTo) {
      return index;
    }
    int from = index < sortedFrom ? 0 : sortedTo;
    int to = index < sortedFrom ? sortedFrom : (int) size;
    for (boolean few = ++selected <= MOST_SELECTED; few && to - from > FEWEST_DIVIDED; ) {
      long a = values[from];
      long b = values[from + to >>> 1];
      int cut =
          divide(from, to, Math.max(Math.min(a, b), Math.min(Math.max(a, b), values[to - 1])));
      // After a poor pivot the sort takes over, so no order of values takes quadratic time.
      few = (index < cut ? to - cut : cut - from) > (to - from) / FEWEST_DIVIDED;
      from = index < cut ? from : cut;
      to = index < cut ? cut : to;
    }
    sorter.sort(values, null, from, to);
    sortedFrom = from;
    sortedTo = to;
    return index;
  }

  /** Moves the values below the pivot to the front, with no branch, and returns where they end. */
  private int divide(int from, int to, long pivot) {
    long[] all = values;
    int cut = from;
    for (int index = from; index < to; index++) {
      long value = all[index];
      all[index] = all[cut];
      all[cut] = value;
      long difference = value - pivot;
      cut += (int) ((difference ^ (value ^ pivot) & (difference ^ value)) >>> 63);
    }
    return cut;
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
            ? select((int) (rank - below))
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
