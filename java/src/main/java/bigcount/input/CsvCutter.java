package bigcount.input;

import bigcount.base.Totals;
import bigcount.base.Words;

/**
 * Marks the newlines and separators that lie outside quotes. A quote opens a field only at the
 * field's start; anywhere else, as in 5" nail, it is an ordinary byte.
 */
final class CsvCutter extends Cutter {
  private static final long QUOTES = Words.repeat('"');
  private static final long NEWLINES = Words.repeat('\n');

  final Mask separators = new Mask();
  private final long separatorPattern;

  /** All ones while the scan is between quotes. */
  private long quoted;

  /** One if the last byte scanned allows a quote to open, or to double a closing one. */
  private long mayOpen;

  CsvCutter(int separator) {
    separatorPattern = Words.repeat(separator);
  }

  @Override
  int wholeLength(byte[] bytes, int size) {
    long[] endWords = ends.words(size);
    long[] separatorWords = separators.words(size);
    quoted = 0;
    mayOpen = 1;
    for (int word = 0; word << 6 < size; word++) {
      long newlines = Mask.match(bytes, word << 6, NEWLINES);
      long between = Mask.match(bytes, word << 6, separatorPattern);
      long outside = ~inside(Mask.match(bytes, word << 6, QUOTES), newlines | between);
      endWords[word] = newlines & outside;
      separatorWords[word] = between & outside;
    }
    ends.seal(size);
    separators.seal(size);
    return ends.previous(size) + 1;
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
  void scan(byte[] bytes, int from, int to, Totals totals) {
    // Measuring the block already took the whole scan.
  }
}
