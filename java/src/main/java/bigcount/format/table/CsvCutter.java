package bigcount.format.table;

import bigcount.base.Batch;
import bigcount.base.Escapes;
import bigcount.base.Mask;
import bigcount.base.Totals;

/**
 * Marks the newlines and separators that lie outside quotes. A quote opens a field only at the
 * field's start; anywhere else, as in 5" nail, it is an ordinary byte.
 */
public final class CsvCutter extends CellCutter {

  private final Dialect dialect;

  /** All ones while the scan is between quotes. */
  private long quoted;

  /** One if the last byte scanned allows a quote to open, or to double a closing one. */
  private long mayOpen;

  /** One if the last byte scanned is a closing quote. */
  private long justClosed;

  /** Which of the last 64 bytes follow a closing quote. */
  private long afterClosing;

  private final boolean escapes;
  private final boolean hasQuirks;

  public CsvCutter(Dialect dialect) {
    super(dialect.separator());
    this.dialect = dialect;
    escapes = dialect.escapes();
    hasQuirks = escapes || dialect.padded();
  }

  @Override
  public int wholeLength(byte[] bytes, int size) {
    quoted = 0;
    mayOpen = 1;
    justClosed = 0;

    hasQuotes = mark(bytes, size);
    if (hasQuotes || escapes) {
      heedQuotes(bytes, size);
    }
    separators.seal(size);
    afterQuotes.seal(size);
    return lines.startAround(size);
  }

  /**
   * Drops the marks that lie between quotes, and turns those of quotes into {@link #afterQuotes}.
   */
  private void heedQuotes(byte[] bytes, int size) {
    long[] endWords = lines.words(size);
    long[] separatorWords = separators.words(size);
    long[] quoteWords = afterQuotes.words(size);
    for (int word = 0, count = size + 63 >> 6; word < count; word++) {
      long newlines = Mask.transpose(endWords[word]);
      long between = separatorWords[word];
      long quotes = Mask.transpose(quoteWords[word]);
      if (escapes) {
        newlines = unescaped(bytes, word << 6, newlines);
        between = unescaped(bytes, word << 6, between);
      }
      long inside =
          hasQuirks
              ? insideWithQuirks(bytes, word << 6, quotes, newlines | between)
              : inside(quotes, newlines | between, 0);
      long outside = ~inside;
      long following = afterClosing & ~(newlines | between);
      quoteWords[word] = following == 0 ? 0 : following ^ lineEnds(bytes, word << 6, following);
      endWords[word] = Mask.transpose(newlines & outside);
      separatorWords[word] = between & outside;
    }
  }

  /** Which of 64 bytes are quoted: the running parity of the quotes that count. */
  private long inside(long allQuotes, long fieldEnds, long padded) {
    long quotes = allQuotes;
    while (true) {
      long inside = Mask.runningParity(quotes) ^ quoted;
      long openers = (fieldEnds | quotes) << 1 | mayOpen | padded;
      long stray = quotes & inside & ~openers;
      if (stray == 0) {
        long closers = quotes & ~inside;
        afterClosing = closers << 1 | justClosed;
        quoted = inside >> 63;
        mayOpen = (fieldEnds | quotes) >>> 63;
        justClosed = closers >>> 63;
        return inside;
      }
      quotes ^= stray & -stray;
    }
  }

  private long insideWithQuirks(byte[] bytes, int base, long allQuotes, long fieldEnds) {
    long quotes = escapes ? unescaped(bytes, base, allQuotes) : allQuotes;
    long padded = 0;
    for (long rest = dialect.padded() ? quotes : 0; rest != 0; rest &= rest - 1) {
      int at = base + Long.numberOfTrailingZeros(rest);
      padded |= at >= 2 && bytes[at - 1] == ' ' && bytes[at - 2] == separator ? rest & -rest : 0;
    }
    return inside(quotes, fieldEnds, padded);
  }

  private static long unescaped(byte[] bytes, int base, long marks) {
    long kept = marks;
    for (long rest = marks; rest != 0; rest &= rest - 1) {
      kept ^=
          Escapes.isEscaped(bytes, 0, base + Long.numberOfTrailingZeros(rest)) ? rest & -rest : 0;
    }
    return kept;
  }

  /** Those of some places at which a CRLF starts. */
  private static long lineEnds(byte[] bytes, int base, long places) {
    long found = 0;
    for (long rest = places; rest != 0; rest &= rest - 1) {
      int at = base + Long.numberOfTrailingZeros(rest);
      found |= bytes[at] == '\r' && bytes[at + 1] == '\n' ? rest & -rest : 0;
    }
    return found;
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    // Measuring the block already took the whole scan.
  }

  /** The first record start behind a place, in the block that was last measured. */
  public int nextStart(int at, int to) {
    int[] starts = new int[Batch.CAPACITY];
    return list(at, to, starts) > 0 ? starts[1] : to + 1;
  }

  @Override
  public int startAround(int cut) {
    return lines.startAround(cut);
  }
}
