package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Words;

/** Walks over the pairs of one line of key=value pairs. Words with no key are passed over. */
final class LogfmtLine {
  private static final long EQUALS = Words.repeat('=');
  private static final long QUOTES = Words.repeat('"');

  /** The present pair, each part without its quotes. */
  int keyFrom;

  int keyTo;
  int valueFrom;
  int valueTo;
  boolean isQuoted;

  /** What the line has shown so far. */
  boolean hasBareWord;

  boolean isMalformed;

  private byte[] bytes;
  private int at;
  private int end;

  void start(byte[] line, int from, int to) {
    bytes = line;
    at = from;
    end = to;
    hasBareWord = false;
    isMalformed = false;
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
   * Passes over the words that surely have no quote and none of some keys. A key's last byte has
   * these {@code bits} in the places of a {@code mask}; both fill a word.
   */
  void skipOthers(long bits, long mask) {
    int stop = at - Long.BYTES;
    long stops = 0;
    while (stops == 0 && (stop += Long.BYTES) < end) {
      long word = Words.get(bytes, stop);
      long keys = (word ^ bits) & mask | Words.get(bytes, stop + 1) ^ EQUALS;
      stops = (keys - Words.ONES & ~keys | (word ^ QUOTES) - Words.ONES & ~word) & Words.HIGH_BITS;
    }
    stop = Math.min(end, stop + Words.first(stops));
    while (stop < end && stop > at && !Ascii.isBlank(bytes[stop - 1])) {
      stop--;
    }
    at = stop;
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
      valueTo = LogText.closingQuote(bytes, valueFrom, end);
      at = valueTo + 1;
      isMalformed = valueTo == end || at < end && !Ascii.isBlank(bytes[at]);
    } else {
      valueFrom = from;
      valueTo = Ascii.wordEnd(bytes, from, end);
      at = valueTo;
    }
    return !isMalformed;
  }
}
