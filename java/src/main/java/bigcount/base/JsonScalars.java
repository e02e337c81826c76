package bigcount.base;

import java.util.List;

/**
 * Checks and skips JSON's strings, numbers and literals. None of them holds a newline, so no scan
 * runs past the line's end.
 */
public final class JsonScalars {
  public static final int INVALID = -1;

  /** For each letter that may follow a backslash, the byte that they stand for; else 0. */
  private static final byte[] ESCAPED = new byte[256];

  static {
    for (String pair : List.of("\"\"", "\\\\", "//", "b\b", "f\f", "n\n", "r\r", "t\t")) {
      ESCAPED[pair.charAt(0)] = (byte) pair.charAt(1);
    }
  }

  private static final int UNICODE_ESCAPE_LENGTH = 6;
  private static final int TRUE = 't' | 'r' << 8 | 'u' << 16 | 'e' << 24;
  private static final int NULL = 'n' | 'u' << 8 | 'l' << 16 | 'l' << 24;
  private static final int FALS = 'f' | 'a' << 8 | 'l' << 16 | 's' << 24;

  /** The standard has none of these, but Python and others write them. */
  private static final List<String> NON_NUMBERS = List.of("NaN", "Infinity", "-Infinity");

  private JsonScalars() {}

  /** The closing quote of the string whose text starts at a place. */
  public static int stringEnd(byte[] bytes, int from) {
    int stop = nextSpecial(bytes, from);
    return bytes[stop] == '"' ? stop : escapedStringEnd(bytes, stop);
  }

  /** The next quote, backslash or control byte. */
  private static int nextSpecial(byte[] bytes, int from) {
    for (int at = from; ; at += 8) {
      long word = Words.get(bytes, at);
      // Flipping one bit puts the quote next to the control bytes, so one subtraction finds all.
      long low = (word ^ 2 * Words.ONES) - 0x21 * Words.ONES;
      long found = (low | (word ^ '\\' * Words.ONES) - Words.ONES) & ~word & Words.HIGH_BITS;
      if (found != 0) {
        return at + Words.first(found);
      }
    }
  }

  private static int escapedStringEnd(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == '\\') {
      boolean unicode = bytes[at + 1] == 'u';
      if (unicode ? codeUnit(bytes, at) < 0 : ESCAPED[bytes[at + 1] & 0xFF] == 0) {
        return INVALID;
      }
      at = nextSpecial(bytes, at + (unicode ? UNICODE_ESCAPE_LENGTH : 2));
    }
    return bytes[at] == '"' ? at : INVALID;
  }

  /** The end of the number, true, false or null that starts at a place. */
  public static int bareEnd(byte[] bytes, int from) {
    int first = bytes[from] == '-' ? from + 1 : from;
    int at = digitsEnd(bytes, first);
    if (at == INVALID) {
      return literalEnd(bytes, from);
    }
    if (bytes[first] == '0' && at > first + 1) {
      return INVALID;
    }
    if (bytes[at] == '.') {
      at = digitsEnd(bytes, at + 1);
    }
    if (at == INVALID || (bytes[at] | 0x20) != 'e') {
      return at;
    }
    return digitsEnd(bytes, bytes[at + 1] == '+' || bytes[at + 1] == '-' ? at + 2 : at + 1);
  }

  /** The end of one or more digits. */
  private static int digitsEnd(byte[] bytes, int from) {
    for (int at = from; ; at += 8) {
      long others = Words.notDigits(Words.get(bytes, at));
      if (others != 0) {
        int end = at + Words.first(others);
        return end == from ? INVALID : end;
      }
    }
  }

  private static int literalEnd(byte[] bytes, int from) {
    int letters = (int) Words.get(bytes, from);
    if (letters == TRUE || letters == NULL) {
      return from + 4;
    }
    if (letters == FALS && bytes[from + 4] == 'e') {
      return from + 5;
    }
    for (String word : NON_NUMBERS) {
      if (Ascii.has(bytes, from, bytes.length, word)) {
        return from + word.length();
      }
    }
    return INVALID;
  }

  /** Appends the text of a string, given without its quotes; false at an escape that is none. */
  public static boolean decode(byte[] bytes, int from, int to, ByteBuilder out) {
    int plain = from;
    for (int at; (at = Search.indexOf(bytes, plain, to, '\\')) < to; ) {
      out.addShort(bytes, plain, at);
      if (at + 1 < to && ESCAPED[bytes[at + 1] & 0xFF] != 0) {
        out.add(ESCAPED[bytes[at + 1] & 0xFF]);
        plain = at + 2;
      } else if (bytes[at + 1] == 'u' && codeUnit(bytes, at) >= 0) {
        plain = decodeUnicode(bytes, at, out);
      } else {
        return false;
      }
    }
    out.addShort(bytes, plain, to);
    return true;
  }

  /** A lone surrogate gets the three bytes of its number, so that different ones stay apart. */
  public static int decodeUnicode(byte[] bytes, int at, ByteBuilder out) {
    int point = codeUnit(bytes, at);
    int end = at + UNICODE_ESCAPE_LENGTH;
    if (bytes[end] == '\\'
        && bytes[end + 1] == 'u'
        && Character.isSurrogatePair((char) point, (char) codeUnit(bytes, end))) {
      point = Character.toCodePoint((char) point, (char) codeUnit(bytes, end));
      end += UNICODE_ESCAPE_LENGTH;
    }
    addCodePoint(point, out);
    return end;
  }

  /** Appends it in UTF-8. */
  public static void addCodePoint(int point, ByteBuilder out) {
    int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    out.add(following == 0 ? point : 0xFF80 >> following | point >> 6 * following);
    while (following-- > 0) {
      out.add(0x80 | point >> 6 * following & 0x3F);
    }
  }

  /** The four hex digits of the escape at a place; negative if they are none. */
  private static int codeUnit(byte[] bytes, int escape) {
    int unit = 0;
    for (int at = escape + 2; at < escape + UNICODE_ESCAPE_LENGTH; at++) {
      unit = unit << 4 | Character.digit(bytes[at] & 0xFF, 16);
    }
    return unit;
  }
}
