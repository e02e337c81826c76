package bigcount.value.time;

import bigcount.base.Digits;
import bigcount.base.Mask;
import bigcount.base.Words;

/**
 * Knows the texts that differ from one time only in the finer digits of its clock, and so are good
 * times in the same hour, minute or second. That test costs far less than parsing does.
 */
final class AlikeTimes {
  private static final int WORDS = 5;

  /** For each word of a text, the least and the greatest value of each of its bytes. */
  private final long[] least = new long[WORDS];

  private final long[] greatest = new long[WORDS];

  /** For each word, the bytes that may hold any digit, and the highest digit of each. */
  private final long[] free = new long[WORDS];

  private final long[] highest = new long[WORDS];

  /** What those were made from. The times of a field mostly have one layout. */
  private long freePlaces;

  private long tensPlaces;
  private int lastWord;

  private int length = -1;

  void forget() {
    length = -1;
  }

  /** The places have a bit for each byte that may hold any digit; of those, the tens go up to 5. */
  void remember(byte[] bytes, int from, int to, long places, long tens) {
    if (to - from < Long.BYTES || to - from > WORDS * Long.BYTES) {
      return;
    }
    length = to - from;
    if (lastWord != length - Long.BYTES || freePlaces != places || tensPlaces != (tens & places)) {
      lastWord = length - Long.BYTES;
      freePlaces = places;
      tensPlaces = tens & places;
      for (int word = 0; word < WORDS; word++) {
        free[word] = bytesOf(places >>> startOf(word));
        highest[word] =
            free[word]
                & Words.repeat('9')
                    - (bytesOf(tensPlaces >>> startOf(word)) & Words.repeat('9' - '5'));
      }
    }
    for (int word = 0; word < WORDS; word++) {
      long fixed = Words.get(bytes, from + startOf(word)) & ~free[word];
      least[word] = fixed | free[word] & Digits.ZEROS;
      greatest[word] = fixed | highest[word];
    }
  }

  /** A byte of ones for each of the lowest eight bits. */
  private static long bytesOf(long bits) {
    return Mask.transpose(bits & 0xFF) * 0xFF;
  }

  /** No word reaches past the text, so the last ones may overlap. */
  private int startOf(int word) {
    return Math.min(word * Long.BYTES, lastWord);
  }

  boolean holds(byte[] bytes, int from, int to) {
    if (to - from != length) {
      return false;
    }
    long misfits = misfits(bytes, from, 0) | misfits(bytes, from, 1) | misfits(bytes, from, 2);
    return ((misfits | misfits(bytes, from, 3) | misfits(bytes, from, 4)) & Words.HIGH_BITS) == 0;
  }

  /** The first byte that is out of its bounds gets its high bit from one of the differences. */
  private long misfits(byte[] bytes, int from, int word) {
    long text = Words.get(bytes, from + startOf(word));
    return text - least[word] | greatest[word] - text;
  }
}
