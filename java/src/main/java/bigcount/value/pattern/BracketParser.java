package bigcount.value.pattern;

/**
 * Turns a set in brackets into the syntax of java.util.regex. To grep, a backslash, a bracket and
 * && are ordinary members. That reading holds unless grep rejects the set, or it was plainly
 * written for Java: with \d, \t or the like, with \- or a range up to an escape, or as in [^\]].
 *
 * @param start just after the opening bracket, where the cursor stands
 * @param skipsBlanks under (?x), Java skips blanks in a set too
 */
record BracketParser(PatternCursor in, int start, boolean skipsBlanks) {
  private static final String JAVA_LETTERS = "dDwWsShHvVtnrfepPxuN0";

  String parse() {
    in.at--;
    String bare = namedSet();
    if (bare != null) {
      return bare;
    }
    String grep = asGrep();
    int grepEnd = in.at;
    String members = in.text.substring(start, grepEnd);
    boolean escapes = hasJavaEscape(members);
    boolean wantsJava = grep == null || escapes || skipsBlanks || endsEscaped(members);
    boolean combines = members.contains("&&") || members.contains("[") && !members.contains("[:");
    String java = wantsJava || combines ? asJava(true) : null;
    if (java == null && escapes) {
      java = asJava(false);
    }
    if (java != null && (wantsJava || in.javaSyntax)) {
      in.javaSyntax = true;
      return java;
    }
    if (grep == null) {
      throw in.malformed(members.endsWith("]") ? "Illegal character range" : "Unclosed [");
    }
    if (java != null && members.contains("&&[")) {
      in.ambiguity =
          "grep and Java read &&[ differently; start with (?:) for Java's intersection, or write"
              + " one & for grep's plain marks";
    }
    in.at = grepEnd;
    return grep;
  }

  private boolean hasJavaEscape(String members) {
    int first = members.startsWith("^") ? 1 : 0;
    for (int at = members.indexOf('\\'); at >= 0; at = members.indexOf('\\', at + 2)) {
      char next = at + 1 < members.length() ? members.charAt(at + 1) : ']';
      boolean endsRange = at > first + 1 && members.charAt(at - 1) == '-';
      if (JAVA_LETTERS.indexOf(next) >= 0
          || in.javaSyntax && Character.isLetter(next)
          || next == '-' && at + 3 < members.length()
          || endsRange && next != ']' && next != '\\') {
        return true;
      }
    }
    return false;
  }

  private static boolean endsEscaped(String members) {
    return members.replace("\\\\", "").endsWith("\\]");
  }

  /** Null if grep rejects the set. */
  private String asGrep() {
    in.at = start;
    StringBuilder set = new StringBuilder(in.take("^") ? "[^" : "[");
    boolean valid = true;
    for (int first = in.at; in.at == first || !in.take("]"); ) {
      if (in.peek(0) < 0) {
        return null;
      }
      String named = namedSet();
      int low = named == null ? member() : -1;
      set.append(named == null ? CharacterSets.escape(low) : named);
      if (seesRangeMark()) {
        in.at++;
        int high = namedSet() == null ? member() : -1;
        valid &= named == null && low <= high && !seesRangeMark();
        set.append('-').append(CharacterSets.escape(high));
      }
    }
    return valid ? set.append(']').toString() : null;
  }

  private boolean seesRangeMark() {
    return in.peek(0) == '-' && in.peek(1) != ']' && in.peek(1) >= 0;
  }

  /** One character, which may be written as [.a.] or [=a=]. */
  private int member() {
    int opening = in.at;
    if (in.take("[.") || in.take("[=")) {
      String closing = in.text.charAt(opening + 1) + "]";
      int point = in.peek(0) < 0 ? -1 : in.takeCodePoint();
      if (in.take(closing)) {
        return point;
      }
      in.at = opening;
    }
    return in.takeCodePoint();
  }

  /** Takes a name such as [:alpha:], or returns null. */
  private String namedSet() {
    int opening = in.at;
    String name = in.take("[:") ? in.takeRun(PatternParser.LETTERS) : "";
    if (name.isEmpty() || !in.take(":]")) {
      in.at = opening;
      return null;
    }
    String set = CharacterSets.named(name);
    if (set == null) {
      throw in.refusal("there is no class [:" + name + ":]");
    }
    return set;
  }

  /** Null if Java rejects the set. Unless it {@code nests}, an inner [ is a member. */
  private String asJava(boolean nests) {
    in.at = start;
    StringBuilder set = new StringBuilder(opening());
    for (int depth = 1; depth > 0; ) {
      String named = namedSet();
      if (named != null) {
        set.append(named);
      } else if (in.peek(0) < 0 || in.peek(0) == '\\' && in.peek(1) < 0) {
        return null;
      } else if (in.take("\\")) {
        int next = in.takeCodePoint();
        String shorthand = CharacterSets.shorthand(next);
        set.append(shorthand == null ? "\\" + Character.toString(next) : shorthand);
      } else if (in.take("[")) {
        set.append(nests ? opening() : "\\[");
        depth += nests ? 1 : 0;
      } else {
        depth -= in.peek(0) == ']' ? 1 : 0;
        set.appendCodePoint(in.takeCodePoint());
      }
    }
    return CharacterSets.fault((skipsBlanks ? "(?x)" : "") + set) == null ? set.toString() : null;
  }

  private String opening() {
    return (in.take("^") ? "[^" : "[") + (in.take("]") ? "\\]" : "");
  }
}
