package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Words;

/**
 * Knows the texts that differ from one time only in the finer digits of its clock, and so are good
 * times in the same hour, minute or second. That test costs far less than parsing does.
 */
final class AlikeTimes {
  /** From the start of the second to that of its fraction. */
  private static final int FRACTION_OFFSET = 3;

  /** After so many misses the times seem to be in no order, and only one in so many is kept. */
  private static final int PATIENCE = 16;

  /** Where in the last text its minute and its second start, and its fraction ends; 0 for none. */
  int minuteAt;

  int secondAt;
  int fractionEnd;

  /** Where its whole seconds end if it is an epoch; else 0. */
  int epochEnd;

  /** The least and the greatest value of each byte of such a text. */
  private final ByteBuilder least = new ByteBuilder(0);

  private final ByteBuilder greatest = new ByteBuilder(0);

  /** How many times in a row were like none before them. */
  private long misses;

  void forget() {
    least.clear();
    minuteAt = secondAt = fractionEnd = epochEnd = 0;
  }

  /** See {@link TimeParser#remember}. */
  void remember(byte[] bytes, int from, int to, TimePrecision unit) {
    if (++misses > PATIENCE && misses % PATIENCE != 0) {
      return;
    }
    least.clear().addShort(bytes, from, to);
    greatest.clear().addShort(bytes, from, to);
    if (unit != null && minuteAt > 0 && unit.length <= TimePrecision.HOUR.length) {
      allow(minuteAt, '5');
      allow(minuteAt + 1, '9');
    }
    if (unit != null && secondAt > 0 && unit != TimePrecision.SECOND) {
      allow(secondAt, '5');
      allow(secondAt + 1, '9');
    }
    for (int place = secondAt + FRACTION_OFFSET; unit != null && place < fractionEnd; place++) {
      allow(place, '9');
    }
    if (unit != null && epochEnd > 0) {
      // No minute starts within a ten of seconds, and no hour within a hundred.
      int open = unit == TimePrecision.SECOND ? 0 : unit == TimePrecision.MINUTE ? 1 : 2;
      for (int place = epochEnd - open; place < to - from; place++) {
        if (Ascii.isDigit(bytes[from + place])) {
          allow(place, '9');
        }
      }
    }
  }

  /** Lets a place in the text hold any digit up to this one. */
  private void allow(int place, char highest) {
    least.array()[place] = '0';
    greatest.array()[place] = (byte) highest;
  }

  /** Reads the digits below the hour again, from a text that is alike. */
  void rereadClock(byte[] text, int from, ParsedTime time) {
    time.minute = minuteAt > 0 ? twoDigits(text, from + minuteAt) : time.minute;
    time.second = secondAt > 0 ? twoDigits(text, from + secondAt) : time.second;
    int fraction = secondAt + FRACTION_OFFSET;
    if (fractionEnd > fraction) {
      time.nano = (int) Digits.parse(text, from + fraction, time.fractionDigits) * time.nanoUnit();
    }
  }

  static int twoDigits(byte[] text, int place) {
    return (text[place] - '0') * 10 + text[place + 1] - '0';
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
    boolean isAlike = (misfits & Words.HIGH_BITS) == 0;
    misses = isAlike ? 0 : misses;
    return isAlike;
  }

  /** The first byte that is out of its bounds gets its high bit from one of the differences. */
  private long misfits(byte[] bytes, int from, int place) {
    long text = Words.get(bytes, from + place);
    return text - Words.get(least.array(), place) | Words.get(greatest.array(), place) - text;
  }
}
