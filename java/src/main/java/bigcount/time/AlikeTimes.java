package bigcount.time;

import bigcount.base.Words;

/**
 * Knows the texts that differ from one time only in the finer digits of its clock, and so are good
 * times in the same hour, minute or second. That test costs far less than parsing does.
 */
public final class AlikeTimes {
  private static final int MOST_WORDS = 6;

  /** For each word of a text, the least and the greatest value of each of its bytes. */
  private final long[] least = new long[MOST_WORDS];

  private final long[] greatest = new long[MOST_WORDS];

  /** The last word ends where the text does, and so may overlap the one before. */
  private int words;

  private int length = -1;

  /** Makes no text alike. */
  public void forget() {
    length = -1;
  }

  /** Makes at most this very text alike. */
  public void remember(byte[] bytes, int from, int to) {
    boolean fits = to - from >= Long.BYTES && to - from <= MOST_WORDS * Long.BYTES;
    length = fits ? to - from : -1;
    words = (length + Long.BYTES - 1) / Long.BYTES;
    for (int word = 0; word < words; word++) {
      least[word] = Words.get(bytes, from + startOf(word));
      greatest[word] = least[word];
    }
  }

  private int startOf(int word) {
    return Math.min(word * Long.BYTES, length - Long.BYTES);
  }

  /** Lets a place hold any digit up to one. */
  void freeDigit(int place, char highest) {
    for (int word = 0; word < words; word++) {
      int shift = (place - startOf(word)) * Byte.SIZE;
      if (shift >= 0 && shift < Long.SIZE) {
        least[word] = least[word] & ~(0xFFL << shift) | (long) '0' << shift;
        greatest[word] = greatest[word] & ~(0xFFL << shift) | (long) highest << shift;
      }
    }
  }

  public boolean has(byte[] bytes, int from, int to) {
    if (to - from != length) {
      return false;
    }
    long misfits = misfits(Words.get(bytes, to - Long.BYTES), words - 1);
    for (int word = 0; word < words - 1; word++) {
      misfits |= misfits(Words.get(bytes, from + word * Long.BYTES), word);
    }
    return (misfits & Words.HIGH_BITS) == 0;
  }

  /** The first byte that is out of its bounds gets its high bit from one of the differences. */
  private long misfits(long text, int word) {
    return text - least[word] | greatest[word] - text;
  }
}
