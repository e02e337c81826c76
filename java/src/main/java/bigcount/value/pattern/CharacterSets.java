package bigcount.value.pattern;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The named sets of glibc's C.UTF-8 locale, in the syntax of java.util.regex. */
final class CharacterSets {
  static final String ANY = "[\\x{0}-\\x{10FFFF}]";

  /** The code points that {@code Utf8} gives to bytes that are not UTF-8. */
  static final String STRAY = "\\x{DC80}-\\x{DCFF}";

  /** The ASCII ranges are there only because they are quicker to test. */
  private static final String ALNUM = "a-zA-Z0-9\\p{IsAlphabetic}\\p{Nd}";

  private static final String NO_BREAK_SPACE = "\\xA0\\u2007\\u202F";
  private static final String BLANK = "\\t[\\p{Zs}&&[^" + NO_BREAK_SPACE + "]]";
  private static final String CONTROL = "\\p{Cc}\\p{Zl}\\p{Zp}";
  private static final String SPACE = "\\n-\\r\\p{Zl}\\p{Zp}" + BLANK;
  private static final String UNPRINTABLE = CONTROL + "\\p{Cn}\\p{Cs}";

  /** For the edges of words, grep reads a byte that is not UTF-8 as Latin-1. */
  static final String INSIDE_WORD =
      "[_"
          + ALNUM
          + "\\x{DCAA}\\x{DCB5}\\x{DCBA}\\x{DCC0}-\\x{DCD6}\\x{DCD8}-\\x{DCF6}\\x{DCF8}-\\x{DCFF}]";

  private CharacterSets() {}

  /** The set for a name as in [:alpha:], or null. */
  static String named(String name) {
    return switch (name) {
      case "alnum" -> "[" + ALNUM + "]";
      case "alpha" -> "[[" + ALNUM + "]&&[^0-9]]";
      case "blank" -> "[" + BLANK + "]";
      case "cntrl" -> "[" + CONTROL + "]";
      case "digit" -> "[0-9]";
      case "graph" -> "[^" + UNPRINTABLE + SPACE + "]";
      case "lower" -> "[\\p{IsLowercase}\\u01C5\\u01C8\\u01CB\\u01F2]";
      case "print" -> "[^" + UNPRINTABLE + "]";
      case "punct" -> "[^" + UNPRINTABLE + SPACE + ALNUM + "]";
      case "space" -> "[" + SPACE + "]";
      case "upper" -> "[\\p{IsUppercase}\\p{Lt}]";
      case "xdigit" -> "[0-9A-Fa-f]";
      default -> null;
    };
  }

  /** The set for \w, \W, \s or \S, or null. */
  static String shorthand(int letter) {
    return switch (letter) {
      case 'w' -> "[_" + ALNUM + "]";
      case 'W' -> "[^_" + ALNUM + "]";
      case 's' -> "[" + SPACE + "]";
      case 'S' -> "[^" + SPACE + "]";
      default -> null;
    };
  }

  static String escape(int point) {
    return "\\x{" + Integer.toHexString(point) + "}";
  }

  /** What java.util.regex finds wrong with the syntax, or null. */
  static String fault(String java) {
    try {
      Pattern.compile(java);
      return null;
    } catch (PatternSyntaxException e) {
      return e.getDescription();
    }
  }
}
