package bigcount.base;

import java.nio.charset.StandardCharsets;

/** Small scans of text in a padded buffer. The strings here have one char for each byte. */
public final class Ascii {
  public static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private Ascii() {}

  public static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
  }

  public static String text(byte[] bytes) {
    return text(bytes, 0, bytes.length);
  }

  public static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  public static String withoutMark(String text) {
    return text.substring(text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0);
  }

  public static boolean isBlank(int value) {
    return value == ' ' || value == '\t';
  }

  /** A blank, or the carriage return that a line end may leave behind. */
  public static boolean isSpace(int value) {
    return value == ' ' || value == '\t' || value == '\r';
  }

  public static boolean isDigit(int value) {
    return value >= '0' && value <= '9';
  }

  public static boolean isLetter(int value) {
    return (value | 0x20) >= 'a' && (value | 0x20) <= 'z';
  }

  public static int skipBlanks(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Where a stretch ends without its trailing blanks. */
  public static int trimEnd(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && isBlank(bytes[at - 1])) {
      at--;
    }
    return at;
  }

  /** The high bit of each blank in a word. */
  public static long blanks(long word) {
    return Words.equal(word, ' ' * Words.ONES) | Words.equal(word, '\t' * Words.ONES);
  }

  public static int wordEnd(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += 8) {
      long blanks = blanks(Words.get(bytes, at));
      if (blanks != 0) {
        return Math.min(to, at + Words.first(blanks));
      }
    }
    return to;
  }

  /** Whether the text stands at a place. */
  public static boolean has(byte[] bytes, int from, int to, String text) {
    for (int at = 0; at < text.length(); at++) {
      if (from + at >= to || bytes[from + at] != (byte) text.charAt(at)) {
        return false;
      }
    }
    return true;
  }
}
