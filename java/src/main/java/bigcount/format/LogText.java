package bigcount.format;

import bigcount.base.Escapes;
import bigcount.base.Search;
import bigcount.base.Words;

/** Small scans of a log line. Texts have one char for each byte. */
final class LogText {
  private LogText() {}

  static boolean isBlank(int value) {
    return value == ' ' || value == '\t';
  }

  static boolean isDigit(int value) {
    return value >= '0' && value <= '9';
  }

  static boolean isLetter(int value) {
    return (value | 0x20) >= 'a' && (value | 0x20) <= 'z';
  }

  static boolean isDash(byte[] bytes, int from, int to) {
    return to == from + 1 && bytes[from] == '-';
  }

  /** Whether several words start or end with a dash, and so are columns and not one name. */
  static boolean hasDashAtEdge(byte[] bytes, int from, int to) {
    return to - from > 2 && (has(bytes, from, to, "- ") || has(bytes, to - 2, to, " -"));
  }

  static boolean isInteger(byte[] bytes, int from, int to) {
    return to > from && digitsEnd(bytes, from, to) == to;
  }

  static int skipBlanks(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  static int wordEnd(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += 8) {
      long word = Words.get(bytes, at);
      long blanks = Words.equal(word, ' ' * Words.ONES) | Words.equal(word, '\t' * Words.ONES);
      if (blanks != 0) {
        return Math.min(to, at + Words.first(blanks));
      }
    }
    return to;
  }

  static int digitsEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return at;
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

  /** Whether the text stands at a place. */
  static boolean has(byte[] bytes, int from, int to, String text) {
    int length = 0;
    while (length < text.length()
        && from + length < to
        && bytes[from + length] == (byte) text.charAt(length)) {
      length++;
    }
    return length == text.length();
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
            case '0' -> isDigit(value);
            case 'a' -> isLetter(value);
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
