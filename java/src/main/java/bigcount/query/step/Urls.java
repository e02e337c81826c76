package bigcount.query.step;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Search;

/** Finds the parts of a URL in bytes. */
final class Urls {
  static final int NONE = -1;

  private Urls() {}

  /**
   * Where the host starts, with any user before it: behind a scheme, or at a name with dots such as
   * example.org. {@link #NONE} for a path and for other text.
   */
  static int authorityStart(byte[] bytes, int from, int to) {
    int at = from;
    boolean dotted = false;
    for (; at < to && isInName(bytes[at]); at++) {
      dotted |= bytes[at] == '.' && at > from;
    }
    if (at > from && Ascii.has(bytes, at, to, "://")) {
      return at + 3;
    }
    int end = at < to && bytes[at] == ':' ? Digits.skip(bytes, at + 1, to) : at;
    return dotted && authorityEnd(bytes, end, to) == end ? from : NONE;
  }

  private static boolean isInName(byte value) {
    return Ascii.isLetter(value)
        || Ascii.isDigit(value)
        || value == '.'
        || value == '-'
        || value == '+'
        || value == '_'
        || value < 0;
  }

  static int authorityEnd(byte[] bytes, int from, int to) {
    return pathEnd(bytes, from, Search.indexOf(bytes, from, to, '/'));
  }

  /** Where the query or the fragment starts. */
  static int pathEnd(byte[] bytes, int from, int to) {
    return Search.indexOfEither(bytes, from, to, '?', '#');
  }

  /** Appends a part of a query with its plus signs and percent escapes decoded. A stray % stays. */
  static void decode(byte[] bytes, int from, int to, ByteBuilder out) {
    for (int at = from; at < to; at++) {
      int escaped =
          bytes[at] == '%' && at + 2 < to ? hex(bytes[at + 1]) << 4 | hex(bytes[at + 2]) : -1;
      out.add(escaped >= 0 ? escaped : bytes[at] == '+' ? ' ' : bytes[at]);
      at += escaped >= 0 ? 2 : 0;
    }
  }

  private static int hex(byte digit) {
    return Character.digit(digit & 0xFF, 16);
  }
}
