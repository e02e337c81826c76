package bigcount.engine.merge;

import bigcount.base.Batch;
import java.util.Arrays;

/**
 * A bitmap of a range that many numbers fall in. It takes the first occurrence of each, so only
 * repeats are left to be sorted, and it gives the numbers back in order.
 *
 * <p>It saves 22% of the processor time of distinct on telephone numbers.
 */
final class DenseNumbers {
  /** Sorting is faster once numbers are further apart than this, on average. */
  private static final int WIDEST_GAP = 128;

  private long[] words = new long[0];
  private int wordCount;
  private long low;
  private int nextWord;

  /** How many different numbers it holds. */
  long size;

  /** Then the bitmap takes at most 16 bytes a number, which is what sorting them would. */
  static boolean suits(long low, long high, long rows) {
    return high - low >= 0 && (high - low) / WIDEST_GAP < rows;
  }

  long memory() {
    return 8L * words.length;
  }

  void reset(long newLow, long high) {
    low = newLow;
    wordCount = (int) (high - low >>> 6) + 1;
    nextWord = 0;
    size = 0;
    if (words.length < wordCount) {
      words = null;
      words = new long[wordCount];
    } else {
      Arrays.fill(words, 0, wordCount, 0);
    }
  }

  /** Takes numbers of the range; moves those it already had to the front, and returns how many. */
  int take(long[] numbers, int count) {
    long[] bits = words;
    long base = low;
    int repeats = 0;
    for (int index = 0; index < count; index++) {
      long number = numbers[index];
      int word = (int) (number - base >>> 6);
      long before = bits[word];
      long after = before | 1L << number - base;
      bits[word] = after;
      if (after == before) {
        numbers[repeats++] = number;
      }
    }
    size += count - repeats;
    return repeats;
  }

  /** Takes one number, and returns whether it already had it. */
  boolean add(long number) {
    int word = (int) (number - low >>> 6);
    long before = words[word];
    words[word] = before | 1L << number - low;
    size += before == words[word] ? 0 : 1;
    return before == words[word];
  }

  /** Lists the next numbers, about a batch of them, and returns how many. */
  int list(long[] numbers) {
    long[] bits = words;
    int count = 0;
    int word = nextWord;
    for (; word < wordCount && count < Batch.ROWS; word++) {
      long rest = bits[word];
      long base = low + ((long) word << 6);
      int at = count;
      count += Long.bitCount(rest);
      // Four at a time, needed or not, so that few branches depend on the data.
      do {
        for (int step = 0; step < 4; step++) {
          numbers[at + step] = base + Long.numberOfTrailingZeros(rest);
          rest &= rest - 1;
        }
        at += 4;
      } while (rest != 0);
    }
    nextWord = word;
    return count;
  }
}
