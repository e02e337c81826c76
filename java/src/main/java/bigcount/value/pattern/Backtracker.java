package bigcount.value.pattern;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Utf8;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Runs java.util.regex over bytes, for back-references, look-around and atomic groups. */
final class Backtracker {
  /** Matches nothing, but makes look-behind step by code points and not by halves of them. */
  private static final String BY_CODE_POINTS = Character.toString(0x10000) + "{0}";

  private final ParsedPattern pattern;
  private final Matcher asciiMatcher;
  private final Matcher unicodeMatcher;
  private Matcher matcher;
  private String subject;
  private boolean ascii;

  /** The place that was last turned into bytes, from which the next is reached. */
  private int countedChars;

  private int countedBytes;

  Backtracker(ParsedPattern pattern) {
    this.pattern = pattern;
    try {
      String java = pattern.root().java();
      asciiMatcher = Pattern.compile(java).matcher("");
      unicodeMatcher = Pattern.compile(java + BY_CODE_POINTS).matcher("");
    } catch (PatternSyntaxException e) {
      throw pattern.source().refusal(e.getDescription());
    }
  }

  boolean find(byte[] bytes, int from, int to) {
    ascii = Search.isAscii(bytes, from, to);
    subject = ascii ? Ascii.text(bytes, from, to) : decode(bytes, from, to);
    matcher = (ascii ? asciiMatcher : unicodeMatcher).reset(subject);
    countedChars = 0;
    countedBytes = 0;
    return findNext();
  }

  boolean findNext() {
    try {
      return matcher.find();
    } catch (StackOverflowError e) {
      String problem =
          "the pattern '" + Utf8.visible(pattern.source().pattern) + "' repeats a group too often";
      String advice = " bytes; use a class such as [ab]* in place of (a|b)*";
      throw new Failure(problem + " for a line of " + byteLength(subject.length()) + advice);
    }
  }

  /** Says where the key of the match just found lies, in a line that starts at a place. */
  void locateKey(int lineStart, Match match) {
    int start = matcher.start(pattern.keyGroup());
    match.keyFrom = start < 0 ? start : lineStart + byteLength(start);
    match.keyTo = lineStart + byteLength(matcher.end(pattern.keyGroup()));
  }

  private static String decode(byte[] bytes, int from, int to) {
    StringBuilder decoded = new StringBuilder(to - from);
    for (int at = from; at < to; ) {
      int point = Utf8.codePointAt(bytes, at, to);
      decoded.appendCodePoint(point);
      at += Utf8.length(point);
    }
    return decoded.toString();
  }

  private int byteLength(int chars) {
    if (ascii || chars < 0) {
      return chars;
    }
    String passed = subject.substring(Math.min(chars, countedChars), Math.max(chars, countedChars));
    int between = passed.codePoints().map(Utf8::length).sum();
    countedBytes += chars < countedChars ? -between : between;
    countedChars = chars;
    return countedBytes;
  }
}
