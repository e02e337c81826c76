package bigcount.cli;

import java.util.List;

/** Finds what a mistyped word was meant to be. */
final class Spelling {
  private Spelling() {}

  /** "did you mean X? Otherwise " or nothing. */
  static String suggest(String typed, List<String> known) {
    String best = null;
    int bestDistance = Math.min(3, (typed.replace("-", "").length() + 3) / 2);
    for (String word : known) {
      int distance = typed.length() > 3 && word.startsWith(typed) ? 0 : distance(typed, word);
      if (distance < bestDistance) {
        best = word;
        bestDistance = distance;
      }
    }
    return best == null ? "" : "did you mean " + best + "? If not, ";
  }

  /** The fewest letters to add, drop, change or swap. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        edits[i][j] = i + j;
        if (i > 0 && j > 0) {
          int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
          edits[i][j] = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        }
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
