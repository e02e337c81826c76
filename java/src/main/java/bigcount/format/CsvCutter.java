package bigcount.format;

import bigcount.base.Mask;
import bigcount.base.Totals;
import bigcount.base.Words;

/**
 * Marks the newlines and separators that lie outside quotes. A quote opens a field only at the
 * field's start; anywhere else, as in 5" nail, it is an ordinary byte.
 */
public final class CsvCutter extends Cutter {
  private static final long QUOTES = Words.repeat('"');
  private static final long NEWLINES = Words.repeat('\n');

  public final Mask separators = new Mask();
  private final long separatorPattern;

  /** All ones while the scan is between quotes. */
  private long quoted;

  /** One if the last byte scanned allows a quote to open, or to double a closing one. */
  private long mayOpen;

  public CsvCutter(int separator) {
    separatorPattern = Words.repeat(separator);
  }

  @Override
  public int wholeLength(byte[] bytes, int size) {
    quoted = 0;
    mayOpen = 1;
    markAll(bytes, size, ends.words(size), separators.words(size));
    ends.seal(size);
    separators.seal(size);
    return ends.previous(size) + 1;
  }

  private void markAll(byte[] bytes, int size, long[] endWords, long[] separatorWords) {
    long pattern = separatorPattern;
    for (int word = 0, count = size + 63 >> 6; word < count; word++) {
      long newlines = 0;
      long between = 0;
      long quotes = 0;
      for (int offset = 0; offset < 64; offset += 8) {
        long eight = Words.get(bytes, (word << 6) + offset);
        newlines = newlines >>> 1 | Words.unequalAscii(eight, NEWLINES);
        between = between >>> 1 | Words.unequalAscii(eight, pattern);
        quotes = quotes >>> 1 | Words.unequalAscii(eight, QUOTES);
      }
      newlines = ~Mask.transpose(newlines);
      between = ~Mask.transpose(between);
      long outside = ~inside(~Mask.transpose(quotes), newlines | between);
      endWords[word] = newlines & outside;
      separatorWords[word] = between & outside;
    }
  }

  /** Which of 64 bytes are quoted: the running parity of the quotes that count. */
  private long inside(long allQuotes, long fieldEnds) {
    long quotes = allQuotes;
    while (true) {
      long inside = runningParity(quotes) ^ quoted;
      long openers = (fieldEnds | quotes) << 1 | mayOpen;
      long stray = quotes & inside & ~openers;
      if (stray == 0) {
        quoted = inside >> 63;
        mayOpen = (fieldEnds | quotes) >>> 63;
        return inside;
      }
      quotes ^= stray & -stray;
    }
  }

  private static long runningParity(long bits) {
    long parity = bits ^ bits << 1;
    parity ^= parity << 2;
    parity ^= parity << 4;
    parity ^= parity << 8;
    parity ^= parity << 16;
    return parity ^ parity << 32;
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    // Measuring the block already took the whole scan.
  }
}
