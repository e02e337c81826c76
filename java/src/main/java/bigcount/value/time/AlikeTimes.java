package bigcount.value.time;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/**
 * Knows the texts that differ from one time only in the finer digits of its clock, and so are good
 * times in the same hour, minute or second. That test costs far less than parsing does.
 */
final class AlikeTimes {
  /** The least and the greatest value of each byte of such a text. */
  private final ByteBuilder least = new ByteBuilder(0);

  private final ByteBuilder greatest = new ByteBuilder(0);

  void forget() {
    least.resize(0);
    greatest.resize(0);
  }

  void remember(byte[] bytes, int from, int to) {
    forget();
    least.addShort(bytes, from, to);
    greatest.addShort(bytes, from, to);
  }

  /** Lets a place in the text hold any digit up to this one. */
  void allow(int place, char highest) {
    least.array()[place] = '0';
    greatest.array()[place] = (byte) highest;
  }

  /** Lets the two digits at a place be any minute or second. */
  void allowSixty(int place) {
    allow(place, '5');
    allow(place + 1, '9');
  }

  boolean holds(byte[] bytes, int from, int to) {
    int lastWord = to - from - Long.BYTES;
    if (to - from != least.size() || lastWord < 0) {
      return false;
    }
    long misfits = misfits(bytes, from, lastWord);
    for (int place = 0; place < lastWord; place += Long.BYTES) {
      misfits |= misfits(bytes, from, place);
    }
    return (misfits & Words.HIGH_BITS) == 0;
  }

  /** The first byte that is out of its bounds gets its high bit from one of the differences. */
  private long misfits(byte[] bytes, int from, int place) {
    long text = Words.get(bytes, from + place);
    return text - Words.get(least.array(), place) | Words.get(greatest.array(), place) - text;
  }
}
