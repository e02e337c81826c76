package bigcount.base;

import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
  /** The fewest letters to add, drop, change or swap. */
  private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance();

  private Spelling() {}

  /** "did you mean X? If not, " or nothing. */
  public static String suggest(String typed, List<String> known) {
    String best = nearest(typed, known);
    return best == null ? "" : "did you mean " + best + "? If not, ";
  }

  /** Null if none is near. Letter case counts for nothing. */
  public static String nearest(String word, List<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    String best = null;
    int bestDistance = Math.min(3, (typed.replace("-", "").length() + 3) / 2);
    for (String candidate : known) {
      String other = candidate.toLowerCase(Locale.ROOT);
      int distance = typed.length() > 3 && other.startsWith(typed) ? 0 : EDITS.apply(typed, other);
      if (distance < bestDistance) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return best;
  }
}
