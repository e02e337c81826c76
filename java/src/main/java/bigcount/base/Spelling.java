package bigcount.base;

import java.util.List;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
  /** The fewest letters to add, drop, change or swap. */
  private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance();

  private Spelling() {}

  /** "did you mean X? Otherwise " or nothing. */
  public static String suggest(String typed, List<String> known) {
    String best = null;
    int bestDistance = Math.min(3, (typed.replace("-", "").length() + 3) / 2);
    for (String word : known) {
      int distance = typed.length() > 3 && word.startsWith(typed) ? 0 : EDITS.apply(typed, word);
      if (distance < bestDistance) {
        best = word;
        bestDistance = distance;
      }
    }
    return best == null ? "" : "did you mean " + best + "? If not, ";
  }
}
