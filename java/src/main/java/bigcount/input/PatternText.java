package bigcount.input;

/**
 * The plain text in a regular expression. Every match holds {@code required}, so lines without it
 * never reach the regex engine; if the pattern is nothing but that text, no line does.
 *
 * @param leads whether every match begins with the text
 */
record PatternText(String required, boolean plain, boolean leads, boolean atStart, boolean atEnd) {
  private static final String SPECIAL = "\\.[]{}()*+?^$|";
  private static final String SHORTHANDS = "dDwWsSbBt";
  private static final PatternText NOTHING = new PatternText("", false, false, false, false);

  static PatternText of(String pattern) {
    boolean atStart = pattern.startsWith("^") && !isOptional(pattern, 1);
    boolean atEnd = false;
    boolean plain = true;
    boolean leads = true;
    String best = "";
    StringBuilder run = new StringBuilder();
    for (int at = atStart ? 1 : 0; at < pattern.length(); ) {
      int end = atomEnd(pattern, at);
      char first = pattern.charAt(at);
      if (end < 0 || first == '|') {
        return NOTHING;
      }
      boolean escapedMark = first == '\\' && SHORTHANDS.indexOf(pattern.charAt(at + 1)) < 0;
      if (first == '$' && end == pattern.length()) {
        atEnd = true;
      } else if (!isOptional(pattern, end) && (escapedMark || SPECIAL.indexOf(first) < 0)) {
        run.append(pattern, escapedMark ? at + 1 : at, end);
        if (run.length() > best.length()) {
          best = run.toString();
          leads = plain;
        }
      } else {
        plain = false;
        run.setLength(0);
      }
      at = end;
    }
    return new PatternText(best, plain, leads, atStart, atEnd);
  }

  private static boolean isOptional(String pattern, int atomEnd) {
    return atomEnd < pattern.length() && "*?{".indexOf(pattern.charAt(atomEnd)) >= 0;
  }

  /** Where the character, escape, group, class or count ends; -1 for syntax best left alone. */
  private static int atomEnd(String pattern, int at) {
    char first = pattern.charAt(at);
    if (first == '\\') {
      char next = at + 1 < pattern.length() ? pattern.charAt(at + 1) : '0';
      boolean known =
          next < 0x80 && !Character.isLetterOrDigit(next) || SHORTHANDS.indexOf(next) >= 0;
      return known ? at + 2 : -1;
    }
    int bracket = "([{".indexOf(first);
    if (bracket < 0) {
      return pattern.offsetByCodePoints(at, 1);
    }
    boolean flags = pattern.startsWith("(?", at) && !pattern.startsWith("(?:", at);
    if (flags || pattern.startsWith("[]", at) || pattern.startsWith("[^]", at)) {
      return -1;
    }
    int inner = at + 1;
    while (inner > 0
        && inner < pattern.length()
        && pattern.charAt(inner) != ")]}".charAt(bracket)) {
      boolean ordinaryInClass = first == '[' && "({".indexOf(pattern.charAt(inner)) >= 0;
      inner = ordinaryInClass ? inner + 1 : atomEnd(pattern, inner);
    }
    return inner > 0 && inner < pattern.length() ? inner + 1 : -1;
  }
}
