package bigcount.query.scan;

import bigcount.base.Escapes;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.RecordCutter;
import bigcount.format.table.CsvCutter;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedFormat;
import bigcount.io.source.Source;

/** Finds places in a plain file where it can be cut between records. */
public final class RecordBoundaries {
  private static final int WINDOW = 64 * Sizes.KB;

  /** Enough to find a line's end, and to guess where a wrong guess does no harm. */
  public static final int GLANCE = WINDOW / 16;

  private final Source source;
  private final Layout layout;
  private final Cutter cutter;

  public RecordBoundaries(Source source, Layout layout) {
    this.source = source;
    this.layout = layout;
    cutter = layout.format().newCutter();
  }

  /** Whether {@link #next} only guesses, so that the reader before the cut must confirm it. */
  public boolean areGuesses() {
    return layout.spansLines();
  }

  /** A record start at or soon after a place, or the file's size if none is near. */
  public long next(long place) {
    return next(place, layout.quotesLineEnds() ? WINDOW : GLANCE);
  }

  /** The same, from a look at so many bytes at a time. */
  public long next(long place, int look) {
    int size = look;
    long last = Math.min(source.size() - 1, place + BlockReader.LONGEST_RECORD);
    for (long at = place - 1; at <= last; at += size) {
      byte[] window = source.bytesAt(at, size);
      int end = firstEnd(Words.padded(window), window.length);
      if (end < window.length) {
        long line = at + end + 1;
        long start = cutter instanceof RecordCutter log ? recordStart(log, line, 2 * size) : line;
        if (start >= 0) {
          return start;
        }
        size = Math.min(2 * size, 8 * WINDOW);
      }
    }
    return source.size();
  }

  /**
   * In a log, the first record start near behind a line's start, or -1. The lines before that show
   * whether a container has one open there.
   */
  private long recordStart(RecordCutter log, long lineStart, int span) {
    int before = areGuesses() ? (int) Math.min(WINDOW, lineStart - layout.bodyStart()) : 0;
    byte[] window = source.bytesAt(lineStart - before, before + span);
    int first = before < WINDOW ? 0 : Search.indexOf(Words.padded(window), 0, before, '\n') + 1;
    int found =
        log.startAfter(
            Words.padded(window, first, window.length), window.length - first, before - first);
    return found < 0 ? found : lineStart - before + first + found;
  }

  private int firstEnd(byte[] bytes, int size) {
    if (layout.cutsInsideLines()) {
      int at = 0;
      while (at < size && !layout.endsValue(bytes[at])) {
        at++;
      }
      return at;
    }
    int newline = Search.indexOf(bytes, 0, size, '\n');
    return layout.quotesLineEnds() && newline < size ? guessCsvEnd(bytes, newline, size) : newline;
  }

  /**
   * A quote between text and a field's end can only close, and one between a field's start and text
   * can only open. The first such quote says whether the newline lies inside quotes.
   */
  private int guessCsvEnd(byte[] bytes, int newline, int size) {
    int quote = Search.indexOf(bytes, newline + 1, size, '"');
    for (int quotes = 1; quote < size - 1; quotes++) {
      int before = dialect().padded() && bytes[quote - 1] == ' ' ? quote - 2 : quote - 1;
      boolean closes = isText(bytes[before]) && endsField(bytes[quote + 1]);
      boolean opens = endsField(bytes[before]) && isText(bytes[quote + 1]);
      if (dialect().escapes() && Escapes.isEscaped(bytes, 0, quote)) {
        quotes--;
      } else if (opens || closes) {
        boolean newlineIsQuoted = closes == (quotes % 2 == 1);
        int outside = closes ? quote + 1 : quote;
        return newlineIsQuoted ? endAfter(bytes, outside, size, newline) : newline;
      }
      quote = Search.indexOf(bytes, quote + 1, size, '"');
    }
    return newline;
  }

  private int endAfter(byte[] bytes, int outsideQuotes, int size, int otherwise) {
    CsvCutter cutter = new CsvCutter(dialect());
    int length = size - outsideQuotes;
    byte[] rest = Words.padded(bytes, outsideQuotes, size);
    boolean found = cutter.wholeLength(rest, length) > 0;
    return found ? outsideQuotes + cutter.nextStart(0, length) - 1 : otherwise;
  }

  private Dialect dialect() {
    return ((SeparatedFormat) layout.format()).dialect();
  }

  private boolean endsField(byte value) {
    return value == '\n' || value == '\r' || (value & 0xFF) == layout.separator();
  }

  private boolean isText(byte value) {
    return value != '"' && !endsField(value);
  }
}
