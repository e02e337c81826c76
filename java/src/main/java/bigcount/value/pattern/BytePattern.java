package bigcount.value.pattern;

import java.util.ArrayList;
import java.util.List;

/**
 * A pattern of grep -E, with Java's further syntax, over bytes and for one thread. It is tried by
 * the cheapest means that can tell: the search for its plain text, then an automaton, and last, if
 * the pattern needs it, backtracking.
 */
public final class BytePattern {
  private static final int LONGEST_CHARACTER = 4;

  /** What {@link #find} found. */
  public final Match match = new Match();

  private final RequiredText text;
  private final AnyLiteral required;

  // Each engine is null unless it is needed.
  private final Automaton automaton;
  private final KeyFinder finder;
  private final Backtracker backtracker;

  /**
   * Fails if it is malformed, ambiguous or too big. For extracting, a+? is lazy, and sets also hold
   * bytes that are not UTF-8.
   */
  public BytePattern(String source, boolean extracting) {
    this(PatternParser.parse(source, extracting, null), extracting);
  }

  /** A pattern that extracts the group of a name, which must be one of its {@link #groupNames}. */
  public static BytePattern ofGroup(String source, String name) {
    return new BytePattern(PatternParser.parse(source, true, name), true);
  }

  /** The names of those groups that have one. */
  public static List<String> groupNames(String source) {
    List<String> names = new ArrayList<>(PatternParser.parse(source, true, null).groupNames());
    names.removeAll(List.of(""));
    return names;
  }

  private BytePattern(ParsedPattern pattern, boolean extracting) {
    text = RequiredText.of(pattern.root());
    required = new AnyLiteral(text.texts());
    backtracker = pattern.source().backtracks ? new Backtracker(pattern) : null;
    finder = extracting && backtracker == null ? new KeyFinder(pattern) : null;
    automaton = finder == null && !text.plain() ? new Automaton(pattern, false) : null;
  }

  /**
   * The first place that a match could depend on, or {@code to}. One call may look through many
   * lines, and its answer holds for each up to that place.
   */
  public int firstChance(byte[] bytes, int from, int to) {
    return required.find(bytes, from, to);
  }

  public boolean matches(byte[] bytes, int from, int to) {
    return matches(bytes, from, to, firstChance(bytes, from, to));
  }

  public boolean matches(byte[] bytes, int from, int to, int chance) {
    if (chance > to) {
      return false;
    }
    // What was found in many lines may run past the end of this one.
    int place = required.find(bytes, chance, to);
    return holdsText(place, to)
        && (automaton == null || automaton.matches(bytes, scanStart(from, place), to))
        && (backtracker == null || backtracker.find(bytes, from, to));
  }

  /**
   * Whether a line has a match from a place on. Its key is the named or else the first group, or
   * the whole match if the pattern has no group. A later start must follow the last match.
   */
  public boolean find(byte[] bytes, int from, int start, int to) {
    int place = required.find(bytes, start, to);
    if (finder != null) {
      return holdsText(place, to) && finder.find(bytes, from, scanStart(start, place), to, match);
    }
    boolean matched = start == from ? matches(bytes, from, to, place) : backtracker.findNext();
    if (matched) {
      backtracker.locateKey(from, match);
    }
    match.end = start;
    return matched;
  }

  private boolean holdsText(int place, int to) {
    return place < to || !text.isKnown();
  }

  /** No match begins before a leading text, but a boundary must see the character before it. */
  private int scanStart(int from, int place) {
    return text.leads() ? Math.max(from, place - LONGEST_CHARACTER) : from;
  }
}
