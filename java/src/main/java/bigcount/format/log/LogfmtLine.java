package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Words;
import bigcount.format.Records;

/** Walks over the pairs of one line of key=value pairs. Words with no key are passed over. */
final class LogfmtLine {
  private static final long EQUALS = Words.repeat('=');

  /** With these bits flipped, a quote is a blank, and only control bytes are less. */
  private static final long QUOTE_TO_BLANK = Words.repeat('"' ^ ' ');

  /** The present pair, each part without its quotes. */
  int keyFrom;

  int keyTo;
  int valueFrom;
  int valueTo;
  boolean isQuoted;

  /** The first backslash of a quoted value, or else the value's end. */
  int firstEscape;

  /** What the line has shown so far. */
  boolean hasBareWord;

  boolean isMalformed;

  private byte[] bytes;
  private int at;
  private int end;

  LogfmtLine start(Records records, int row) {
    bytes = records.bytes;
    end = records.to[row];
    at = Records.skipFileStart(bytes, records.from[row], end);
    hasBareWord = false;
    isMalformed = false;
    return this;
  }

  /** Moves to the next pair; false if there is none, or if a value's quotes are broken. */
  boolean next() {
    while ((at = Ascii.skipBlanks(bytes, at, end)) < end) {
      int sign = readKey();
      if (sign < end && bytes[sign] == '=' && sign > at) {
        return readValue(sign + 1);
      }
      hasBareWord = true;
      at = Ascii.wordEnd(bytes, sign, end);
    }
    return false;
  }

  /**
   * As {@link #next()}, but may pass over the pairs of all but some keys. The last byte of those
   * has these {@code bits} in the places of a {@code mask}; both fill a word.
   */
  boolean next(long bits, long mask) {
    int stop = at;
    long low = stops(bytes, stop, bits, mask);
    long high = stops(bytes, stop + 8, bits, mask);
    while ((low | high) == 0) {
      stop += 16;
      low = stops(bytes, stop, bits, mask);
      high = stops(bytes, stop + 8, bits, mask);
    }
    stop += Words.first(low, high);
    while (stop < end && stop > at && !Ascii.isBlank(bytes[stop - 1])) {
      stop--;
    }
    at = stop;
    return stop < end && next();
  }

  /** Marks the first quote, control byte or possible end of such a key; so also the line's end. */
  private static long stops(byte[] bytes, int at, long bits, long mask) {
    long word = Words.get(bytes, at);
    long keys = (word ^ bits) & mask | Words.get(bytes, at + 1) ^ EQUALS;
    long others = (word ^ QUOTE_TO_BLANK) - (' ' + 1) * Words.ONES & ~word;
    return (keys - Words.ONES & ~keys | others) & Words.HIGH_BITS;
  }

  /** Returns where the equals sign is due. */
  private int readKey() {
    int quote = bytes[at] == '"' ? LogText.closingQuote(bytes, at + 1, end) : end;
    if (quote < end) {
      keyFrom = at + 1;
      keyTo = quote;
      return quote + 1;
    }
    keyFrom = at;
    for (int word = at; word < end; word += Long.BYTES) {
      long text = Words.get(bytes, word);
      long stops = Ascii.blanks(text) | Words.equal(text, EQUALS);
      if (stops != 0) {
        keyTo = Math.min(end, word + Words.first(stops));
        return keyTo;
      }
    }
    return end;
  }

  private boolean readValue(int from) {
    isQuoted = from < end && bytes[from] == '"';
    if (isQuoted) {
      valueFrom = from + 1;
      firstEscape = Search.indexOfEither(bytes, valueFrom, end, '"', '\\');
      valueTo =
          bytes[firstEscape] == '"' ? firstEscape : LogText.closingQuote(bytes, firstEscape, end);
      at = valueTo + 1;
      isMalformed = valueTo == end || at < end && !Ascii.isBlank(bytes[at]);
    } else {
      valueFrom = from;
      valueTo = Ascii.wordEnd(bytes, from, end);
      at = firstEscape = valueTo;
    }
    return !isMalformed;
  }
}
