package bigcount.filter;

import java.util.ArrayList;
import java.util.List;

/**
 * The plain text in a regular expression. Every match holds one of {@code required}, so lines with
 * none never reach the regex engine; if the pattern is nothing but such texts, no line does.
 *
 * @param required only the empty text if nothing is known
 * @param leads whether every match begins with one of the texts
 */
record PatternText(
    List<String> required, boolean plain, boolean leads, boolean atStart, boolean atEnd) {
  private static final String SPECIAL = "\\.[]{}()*+?^$|";
  private static final String SHORTHANDS = "dDwWsSbBt";
  private static final PatternText NOTHING =
      new PatternText(List.of(""), false, false, false, false);

  static PatternText of(String pattern) {
    List<PatternText> branches = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < pattern.length(); ) {
      int end = atomEnd(pattern, at);
      if (end < 0) {
        return NOTHING;
      }
      if (pattern.charAt(at) == '|') {
        branches.add(ofBranch(pattern.substring(start, at)));
        start = end;
      }
      at = end;
    }
    branches.add(ofBranch(pattern.substring(start)));
    return branches.size() == 1 ? branches.get(0) : either(branches);
  }

  private static PatternText either(List<PatternText> branches) {
    List<String> required = new ArrayList<>();
    boolean plain = true;
    boolean leads = true;
    for (PatternText branch : branches) {
      required.addAll(branch.required);
      plain &= branch.plain && !branch.atStart && !branch.atEnd;
      leads &= branch.leads && !branch.atStart;
    }
    return required.contains("") ? NOTHING : new PatternText(required, plain, leads, false, false);
  }

  private static PatternText ofBranch(String pattern) {
    boolean atStart = pattern.startsWith("^") && !isOptional(pattern, 1);
    boolean atEnd = false;
    boolean plain = true;
    boolean leads = true;
    List<String> best = NOTHING.required;
    StringBuilder run = new StringBuilder();
    for (int at = atStart ? 1 : 0, end; at < pattern.length(); at = end) {
      end = atomEnd(pattern, at);
      char first = pattern.charAt(at);
      boolean escapedMark = first == '\\' && SHORTHANDS.indexOf(pattern.charAt(at + 1)) < 0;
      if (first == '$' && end == pattern.length()) {
        atEnd = true;
      } else if (!isOptional(pattern, end) && (escapedMark || SPECIAL.indexOf(first) < 0)) {
        run.append(pattern, escapedMark ? at + 1 : at, end);
        if (worth(List.of(run.toString())) > worth(best)) {
          best = List.of(run.toString());
          leads = plain;
        }
      } else {
        PatternText group =
            first == '(' && !isOptional(pattern, end) ? ofGroup(pattern, at, end) : NOTHING;
        if (worth(group.required) > worth(best)) {
          best = group.required;
          leads = at == (atStart ? 1 : 0) && group.leads && !group.atStart;
        }
        plain = false;
        run.setLength(0);
      }
    }
    return new PatternText(best, plain, leads, atStart, atEnd);
  }

  private static PatternText ofGroup(String pattern, int from, int to) {
    return of(pattern.substring(pattern.startsWith("(?:", from) ? from + 3 : from + 1, to - 1));
  }

  /** Longer texts turn more lines away, but each further text is another search. */
  private static double worth(List<String> texts) {
    int shortest = Integer.MAX_VALUE;
    for (String text : texts) {
      shortest = Math.min(shortest, text.length());
    }
    return (double) shortest / texts.size();
  }

  /** Whether every match holds some text. */
  boolean isKnown() {
    return !required.get(0).isEmpty();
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
