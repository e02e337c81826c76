package bigcount.value.pattern;

import bigcount.base.Failure;
import bigcount.base.Utf8;

/** A place in the text of a pattern, and what is known so far about its syntax. */
final class PatternCursor {
  private static final String MARKS = "\\.[]{}()*+?^$|-&# \t\n";

  /** As it was typed. */
  final String pattern;

  /** The pattern, with escapes in place of each \Q...\E. */
  final String text;

  int at;

  /** Whether the pattern has syntax that only Java has. It settles what both read differently. */
  boolean javaSyntax;

  /** Whether it has a {@link PatternNode.Backtracked} part. */
  boolean backtracks;

  /** Why the pattern must be refused, unless it turns out to have Java's syntax; or null. */
  String ambiguity;

  PatternCursor(String pattern, boolean javaSyntax) {
    this.pattern = pattern;
    this.javaSyntax = javaSyntax;
    text = unquote();
  }

  private String unquote() {
    StringBuilder out = new StringBuilder();
    boolean quoted = false;
    for (int index = 0; index < pattern.length(); index++) {
      char next = pattern.charAt(index);
      if (pattern.startsWith(quoted ? "\\E" : "\\Q", index)) {
        quoted = !quoted;
        javaSyntax = true;
        index++;
      } else if (quoted) {
        out.append(MARKS.indexOf(next) < 0 ? "" : "\\").append(next);
      } else if (next == '\\' && index + 1 < pattern.length()) {
        out.append(next).append(pattern.charAt(++index));
      } else {
        out.append(next);
      }
    }
    return out.toString();
  }

  /** The char that many places on, or -1 past the end. */
  int peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : -1;
  }

  boolean sees(String anyOf) {
    return anyOf.indexOf(peek(0)) >= 0;
  }

  boolean take(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  int takeCodePoint() {
    int point = text.codePointAt(at);
    at += Character.charCount(point);
    return point;
  }

  /** Takes chars for as long as they are among those given. */
  String takeRun(String anyOf) {
    int start = at;
    while (sees(anyOf)) {
      at++;
    }
    return text.substring(start, at);
  }

  /** Takes all up to and with the mark. */
  String takeThrough(char mark) {
    int start = at;
    at = text.indexOf(mark, at) + 1;
    if (at == 0) {
      throw malformed("Missing " + mark);
    }
    return text.substring(start, at);
  }

  Failure malformed(String cause) {
    return refusal(cause + "; put \\ before a plain mark");
  }

  Failure refusal(String cause) {
    return new Failure(Utf8.visible("bad pattern '" + pattern + "': " + cause));
  }
}
