package bigcount.filter;

/**
 * A pattern of grep -E, with Java's further syntax, over bytes. For one thread. It is read apart
 * for filtering and for extracting, where a+? is lazy and sets also hold bytes that are not UTF-8.
 */
public final class BytePattern {
  /** Where {@link #extract} found the key. */
  public int keyFrom;

  public int keyTo;

  private final String pattern;

  // Each is made on first use, since a pattern serves only one purpose as a rule.
  private PatternSearch filter;
  private PatternSearch extractor;

  public BytePattern(String pattern) {
    this.pattern = pattern;
  }

  /** Fails if the pattern is malformed, ambiguous or too big. */
  public static void check(String pattern) {
    new BytePattern(pattern).filter();
  }

  private PatternSearch filter() {
    if (filter == null) {
      filter = new PatternSearch(pattern, false);
    }
    return filter;
  }

  /**
   * The first place that a match could depend on, or {@code to}. One call may look through many
   * lines, and its answer holds for each up to that place.
   */
  public int firstChance(byte[] bytes, int from, int to) {
    return filter().firstChance(bytes, from, to);
  }

  public boolean matches(byte[] bytes, int from, int to) {
    return matches(bytes, from, to, firstChance(bytes, from, to));
  }

  public boolean matches(byte[] bytes, int from, int to, int chance) {
    return filter().matches(bytes, from, to, chance);
  }

  /** Finds the first group, or the whole match if the pattern has no group. */
  public boolean extract(byte[] bytes, int from, int to) {
    if (extractor == null) {
      extractor = new PatternSearch(pattern, true);
    }
    boolean found = extractor.extract(bytes, from, to);
    keyFrom = extractor.keyFrom;
    keyTo = extractor.keyTo;
    return found;
  }
}
