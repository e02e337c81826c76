package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Escapes;
import bigcount.base.Search;

/** The marks, quotes and patterns of a log line. Texts have one char for each byte. */
final class LogText {
  private LogText() {}

  static boolean isDash(byte[] bytes, int from, int to) {
    return to == from + 1 && bytes[from] == '-';
  }

  /** Whether several words start or end with a dash, and so are columns and not one name. */
  static boolean hasDashAtEdge(byte[] bytes, int from, int to) {
    return to - from > 2
        && (Ascii.has(bytes, from, to, "- ") || Ascii.has(bytes, to - 2, to, " -"));
  }

  static boolean isInteger(byte[] bytes, int from, int to) {
    return to > from && Digits.skip(bytes, from, to) == to;
  }

  /** The first quote that no backslash escapes, or {@code to}. */
  static int closingQuote(byte[] bytes, int from, int to) {
    int quote = Search.indexOf(bytes, from, to, '"');
    while (quote < to
        && quote > from
        && bytes[quote - 1] == '\\'
        && Escapes.isEscaped(bytes, from, quote)) {
      quote = Search.indexOf(bytes, quote + 1, to, '"');
    }
    return quote;
  }

  /** The end of the structured data of RFC 5424, as in [a b="]"][c]; -1 if it is malformed. */
  static int elementsEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == '[') {
      while (at < to && bytes[at] != ']') {
        at = bytes[at] == '"' ? closingQuote(bytes, at + 1, to) + 1 : at + 1;
      }
      at++;
    }
    return at > to ? -1 : at > from ? at : from < to && bytes[from] == '-' ? from + 1 : -1;
  }

  /** In a pattern, 0 is any digit, a any letter, + a sign, and ? any byte. */
  static boolean fits(byte[] bytes, int from, int to, String pattern) {
    return from + pattern.length() <= to && fitsSoFar(bytes, from, to, pattern);
  }

  /** As {@link #fits}, but the line may end early. */
  static boolean fitsSoFar(byte[] bytes, int from, int to, String pattern) {
    for (int index = 0; index < pattern.length() && from + index < to; index++) {
      byte value = bytes[from + index];
      boolean fits =
          switch (pattern.charAt(index)) {
            case '0' -> Ascii.isDigit(value);
            case 'a' -> Ascii.isLetter(value);
            case '+' -> value == '+' || value == '-';
            case '?' -> true;
            default -> value == (byte) pattern.charAt(index);
          };
      if (!fits) {
        return false;
      }
    }
    return true;
  }
}
