package bigcount.value.time;

import bigcount.base.Batch;
import bigcount.base.Words;

/**
 * Knows the texts that differ from one time only in the finer digits of its clock, and so are good
 * times in the same hour, minute or second. That test costs far less than parsing does.
 */
public final class AlikeTimes {
  private static final int WORDS = 5;

  /** For each word of a text, the least and the greatest value of each of its bytes. */
  private final long[] least = new long[WORDS];

  private final long[] greatest = new long[WORDS];

  private int length = -1;

  /** Makes at most this very text alike. */
  public void remember(byte[] bytes, int from, int to) {
    boolean fits = to - from >= Long.BYTES && to - from <= WORDS * Long.BYTES;
    length = fits ? to - from : -1;
    for (int word = 0; fits && word < WORDS; word++) {
      least[word] = Words.get(bytes, from + startOf(word));
      greatest[word] = least[word];
    }
  }

  /** No word reaches past the text, so the last ones may overlap. */
  private int startOf(int word) {
    return Math.min(word * Long.BYTES, length - Long.BYTES);
  }

  /** Lets a place hold any digit up to one. */
  void freeDigit(int place, char highest) {
    for (int word = 0; word < WORDS; word++) {
      int shift = (place - startOf(word)) * Byte.SIZE;
      if (shift >= 0 && shift < Long.SIZE) {
        least[word] = least[word] & ~(0xFFL << shift) | (long) '0' << shift;
        greatest[word] = greatest[word] & ~(0xFFL << shift) | (long) highest << shift;
      }
    }
  }

  /** From one row on, the first that is still in the batch and whose text is not alike. */
  public int skip(Batch batch, int[] from, int[] to, int first) {
    byte[] bytes = batch.bytes;
    int second = startOf(1);
    int third = startOf(2);
    int fourth = startOf(3);
    int fifth = startOf(4);
    for (int row = first; row < batch.size; row++) {
      if (batch.kind[row] == Batch.NONE) {
        continue;
      }
      int at = from[row];
      if (to[row] - at != length) {
        return row;
      }
      long misfits = misfits(Words.get(bytes, at), 0) | misfits(Words.get(bytes, at + second), 1);
      misfits |=
          misfits(Words.get(bytes, at + third), 2) | misfits(Words.get(bytes, at + fourth), 3);
      if (((misfits | misfits(Words.get(bytes, at + fifth), 4)) & Words.HIGH_BITS) != 0) {
        return row;
      }
    }
    return batch.size;
  }

  /** The first byte that is out of its bounds gets its high bit from one of the differences. */
  private long misfits(long text, int word) {
    return text - least[word] | greatest[word] - text;
  }
}
