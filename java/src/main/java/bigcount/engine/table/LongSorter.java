package bigcount.engine.table;

import java.util.Arrays;

/**
 * A stable radix sort of longs, each with an optional value. It moves keys between two arrays and
 * looks only at the bits in which they differ, which in-place library sorts cannot do.
 */
public final class LongSorter {
  private static final int INSERTION_LIMIT = 24;
  private static final int WIDEST_DIGIT = 12;

  /** Up to this many keys stay in the processor's cache from pass to pass. */
  private static final int CACHED_KEYS = 1 << 16;

  /** More buckets than this, written at once, would miss the cache at every key. */
  private static final int UNCACHED_DIGIT = 8;

  /** The bits of a key from {@code shift} up, less a base, under a mask. */
  record Digit(long base, int shift, int mask) {}

  private long[] spareKeys = new long[0];
  private long[] spareValues = new long[0];

  /** One array for each level of recursion; a level takes at least three bits. */
  private final int[][] endsByLevel = new int[24][];

  /** The bytes held between sorts. */
  public long memory() {
    return 8L * spareKeys.length + 8L * spareValues.length;
  }

  /** {@code values} may be null. */
  public void sort(long[] keys, long[] values, int from, int to) {
    if (spareKeys.length < to) {
      spareKeys = null;
      spareKeys = new long[Math.min(keys.length, to + to / 4)];
    }
    if (values != null && spareValues.length < to) {
      spareValues = null;
      spareValues = new long[Math.min(keys.length, to + to / 4)];
    }
    KeysAndValues data = new KeysAndValues(keys, values);
    sort(data, new KeysAndValues(spareKeys, values == null ? null : spareValues), from, to, 0);
  }

  private void sort(KeysAndValues data, KeysAndValues spare, int from, int to, int level) {
    int count = to - from;
    if (count <= INSERTION_LIMIT) {
      insertionSort(data, from, to);
      return;
    }
    int bits = 64 - Long.numberOfLeadingZeros(differingBits(data.keys(), from, to));
    if (bits == 0) {
      return;
    }
    int width = Math.min(WIDEST_DIGIT, 32 - Integer.numberOfLeadingZeros(count));
    if (endsByLevel[level] == null) {
      endsByLevel[level] = new int[1 << WIDEST_DIGIT];
    }
    int[] ends = endsByLevel[level];
    if (bits > width && bits <= 2 * width && count <= CACHED_KEYS) {
      int low = bits / 2;
      distribute(data, spare, from, to, new Digit(0, 0, (1 << low) - 1), ends);
      distribute(spare, data, from, to, new Digit(0, low, (1 << bits - low) - 1), ends);
      return;
    }
    width = bits <= width ? bits : count > CACHED_KEYS ? UNCACHED_DIGIT : width;
    // If signs differ, subtracting the base puts the digits of negative keys first.
    long base = bits == 64 ? 1L << width - 1 : 0;
    distribute(data, spare, from, to, new Digit(base, bits - width, (1 << width) - 1), ends);
    spare.copyTo(data, from, to);
    if (bits > width) {
      sortBuckets(data, spare, from, 1 << width, level);
    }
  }

  /** Sorts the large buckets one by one, and each stretch of small ones in one sweep. */
  private void sortBuckets(
      KeysAndValues data, KeysAndValues spare, int from, int buckets, int level) {
    int[] ends = endsByLevel[level];
    int unsorted = from;
    int start = from;
    for (int bucket = 0; bucket < buckets; bucket++) {
      if (ends[bucket] - start > INSERTION_LIMIT) {
        insertionSort(data, unsorted, start);
        sort(data, spare, start, ends[bucket], level + 1);
        unsorted = ends[bucket];
      }
      start = ends[bucket];
    }
    insertionSort(data, unsorted, start);
  }

  /** Moves keys into the order of a digit, and leaves in {@code ends} where each bucket ends. */
  static void distribute(
      KeysAndValues source, KeysAndValues target, int from, int to, Digit digit, int[] ends) {
    Arrays.fill(ends, 0, digit.mask() + 1, 0);
    histogram(source.keys(), from, to, digit, ends);
    int start = from;
    for (int bucket = 0; bucket <= digit.mask(); bucket++) {
      int count = ends[bucket];
      ends[bucket] = start;
      start += count;
    }
    if (source.values() == null) {
      scatter(source.keys(), target.keys(), from, to, digit, ends);
    } else {
      scatterWithValues(source, target, from, to, digit, ends);
    }
  }

  private static void histogram(long[] keys, int from, int to, Digit digit, int[] counts) {
    int base = (int) digit.base();
    int shift = digit.shift();
    int mask = digit.mask();
    for (int index = from; index < to; index++) {
      counts[(int) (keys[index] >> shift) - base & mask]++;
    }
  }

  private static void scatter(
      long[] keys, long[] target, int from, int to, Digit digit, int[] next) {
    int base = (int) digit.base();
    int shift = digit.shift();
    int mask = digit.mask();
    for (int index = from; index < to; index++) {
      long key = keys[index];
      target[next[(int) (key >> shift) - base & mask]++] = key;
    }
  }

  private static void scatterWithValues(
      KeysAndValues source, KeysAndValues target, int from, int to, Digit digit, int[] next) {
    long[] keys = source.keys();
    long[] values = source.values();
    long[] targetKeys = target.keys();
    long[] targetValues = target.values();
    int base = (int) digit.base();
    int shift = digit.shift();
    int mask = digit.mask();
    for (int index = from; index < to; index++) {
      int place = next[(int) (keys[index] >> shift) - base & mask]++;
      targetKeys[place] = keys[index];
      targetValues[place] = values[index];
    }
  }

  private static void insertionSort(KeysAndValues data, int from, int to) {
    long[] keys = data.keys();
    long[] values = data.values();
    for (int index = from + 1; index < to; index++) {
      long key = keys[index];
      if (keys[index - 1] <= key) {
        continue;
      }
      long value = values == null ? 0 : values[index];
      int place = index;
      for (; place > from && keys[place - 1] > key; place--) {
        keys[place] = keys[place - 1];
        if (values != null) {
          values[place] = values[place - 1];
        }
      }
      keys[place] = key;
      if (values != null) {
        values[place] = value;
      }
    }
  }

  private static long differingBits(long[] keys, int from, int to) {
    long first = keys[from];
    long bits = 0;
    for (int index = from; index < to; index++) {
      bits |= keys[index] ^ first;
    }
    return bits;
  }
}
