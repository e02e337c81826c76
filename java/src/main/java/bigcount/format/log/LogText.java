package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Escapes;
import bigcount.base.Search;

/** The marks and quotes of a log line. */
final class LogText {
  /** In place of a value's end: the text is no such value. */
  static final int MISFIT = -1;

  private LogText() {}

  static boolean isDash(byte[] bytes, int from, int to) {
    return to == from + 1 && bytes[from] == '-';
  }

  static boolean isInteger(byte[] bytes, int from, int to) {
    return to > from && Digits.skip(bytes, from, to) == to;
  }

  static boolean holds(byte[] bytes, int from, int to, int mark) {
    return Search.indexOf(bytes, from, to, mark) < to;
  }

  static int nextWord(byte[] bytes, int from, int to) {
    return Ascii.skipBlanks(bytes, Ascii.wordEnd(bytes, from, to), to);
  }

  /** The first quote that no backslash escapes, or {@code to}. */
  static int closingQuote(byte[] bytes, int from, int to) {
    int quote = Search.indexOf(bytes, from, to, '"');
    while (quote < to && Escapes.isEscaped(bytes, from, quote)) {
      quote = Search.indexOf(bytes, quote + 1, to, '"');
    }
    return quote;
  }

  /**
   * Where nothing is escaped, the first quote before the {@code next} byte closes a value. It is
   * the value's own only if it pairs with one inside, and the quotes behind it could not all pair.
   */
  static int unescapedClosingQuote(byte[] bytes, int from, int to, int next) {
    int quote = Search.indexOf(bytes, from, to, '"');
    for (boolean pairs = false; quote + 1 < to; pairs = !pairs) {
      boolean isOwn = pairs && Search.count(bytes, quote + 1, to, '"') % 2 == 1;
      if (!isOwn && (bytes[quote + 1] & 0xFF) == next) {
        break;
      }
      quote = Search.indexOf(bytes, quote + 1, to, '"');
    }
    return quote;
  }
}
