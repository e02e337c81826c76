package bigcount.filter;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Utf8;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regular expression over bytes, for one thread. */
public final class BytePattern {
  private static final String[] POSIX_CLASSES = {
    "Alnum", "Alpha", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct", "Space",
    "Upper", "XDigit"
  };

  /** Where {@link #extract} found the key. */
  public int keyFrom;

  public int keyTo;

  private final String pattern;
  private final PatternText text;
  private final AnyLiteral required;
  private Matcher matcher;
  private String subject;
  private boolean ascii;

  public BytePattern(String pattern) {
    this.pattern = pattern;
    text = PatternText.of(pattern);
    required = new AnyLiteral(text.required());
  }

  /** Fails if the pattern is malformed. */
  public static void check(String pattern) {
    if (!PatternText.of(pattern).plain()) {
      compile(pattern);
    }
  }

  private static Pattern compile(String pattern) {
    String translated = pattern;
    for (String name : POSIX_CLASSES) {
      // Java would silently take grep's [[:digit:]] for a set of letters.
      String posix = "[:" + name.toLowerCase(Locale.ROOT) + ":]";
      translated = translated.replace(posix, "\\p{" + name + "}");
    }
    try {
      return Pattern.compile(translated, Pattern.UNIX_LINES);
    } catch (PatternSyntaxException e) {
      throw new Failure(
          "bad pattern '" + pattern + "': " + e.getDescription() + "; put \\ before a plain mark");
    }
  }

  /**
   * The first place that a match could depend on, or {@code to}. One call may look through many
   * lines, and its answer holds for each up to that place.
   */
  public int firstChance(byte[] bytes, int from, int to) {
    boolean anchored = text.plain() && (text.atStart() || text.atEnd());
    return anchored ? from : required.find(bytes, from, to);
  }

  public boolean matches(byte[] bytes, int from, int to) {
    return matches(bytes, from, to, firstChance(bytes, from, to));
  }

  public boolean matches(byte[] bytes, int from, int to, int chance) {
    if (chance > to) {
      return false;
    }
    if (text.plain() && (text.atStart() || text.atEnd())) {
      int spare = to - from - required.first().length();
      boolean fits = spare == 0 || spare > 0 && text.atStart() != text.atEnd();
      return fits && required.first().isAt(bytes, text.atStart() ? from : from + spare);
    }
    // What was found in many lines may run past the end of this one.
    int place = required.fitsAt(bytes, chance, to) ? chance : required.find(bytes, chance, to);
    return holdsText(place, to) && (text.plain() || search(bytes, from, to, place));
  }

  private boolean holdsText(int place, int to) {
    return place < to || !text.isKnown();
  }

  /** Finds the first group, or the whole match if the pattern has no group. */
  public boolean extract(byte[] bytes, int from, int to) {
    int place = required.find(bytes, from, to);
    if (!holdsText(place, to) || !search(bytes, from, to, place)) {
      return false;
    }
    int group = Math.min(1, matcher.groupCount());
    if (matcher.start(group) < 0) {
      return false;
    }
    keyFrom = from + byteLength(matcher.start(group));
    keyTo = from + byteLength(matcher.end(group));
    return true;
  }

  private boolean search(byte[] bytes, int from, int to, int place) {

    ascii = Search.isAscii(bytes, from, to);
    subject =
        ascii
            ? new String(bytes, from, to - from, StandardCharsets.ISO_8859_1)
            : decode(bytes, from, to);
    matcher = matcher == null ? compile(pattern).matcher(subject) : matcher.reset(subject);
    try {
      if (text.leads() && text.atStart()) {
        return matcher.lookingAt();
      }
      boolean led = ascii && text.leads() && text.isKnown();
      return led ? matchesWhereTextStands(bytes, from, to, place) : matcher.find();
    } catch (StackOverflowError e) {
      throw new Failure(
          "the pattern '"
              + pattern
              + "' repeats a group too often for a line of "
              + (to - from)
              + " bytes; use a class such as [ab]* in place of (a|b)*");
    }
  }

  private boolean matchesWhereTextStands(byte[] bytes, int from, int to, int first) {
    for (int place = first; place < to; place = required.find(bytes, place + 1, to)) {
      if (matcher.region(place - from, to - from).lookingAt()) {
        return true;
      }
    }
    return false;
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
    if (ascii) {
      return chars;
    }
    int length = 0;
    for (int at = 0; at < chars; at = subject.offsetByCodePoints(at, 1)) {
      length += Utf8.length(subject.codePointAt(at));
    }
    return length;
  }
}
