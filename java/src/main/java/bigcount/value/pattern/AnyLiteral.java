package bigcount.value.pattern;

import bigcount.value.pattern.PatternNode.Single;
import java.util.List;

/** A few plain texts, to look for whichever comes first. */
final class AnyLiteral {
  /** The texts are tried on this many places in turn, so a rare one never runs far ahead. */
  private static final int STRETCH = 256;

  private final Literal[] texts;

  AnyLiteral(List<List<Single>> alternatives) {
    texts = new Literal[alternatives.size()];
    for (int index = 0; index < texts.length; index++) {
      texts[index] = new Literal(alternatives.get(index));
    }
  }

  /** The first place where one stands whole in the range, or {@code to}. */
  int find(byte[] bytes, int from, int to) {
    if (texts.length == 1) {
      return texts[0].find(bytes, from, to);
    }
    for (int at = from; at < to; at += STRETCH) {
      int first = at + STRETCH;
      for (Literal text : texts) {
        int end = Math.min(to, first - 1 + text.length);
        int place = text.find(bytes, at, end);
        first = place < end ? place : first;
      }
      if (first < at + STRETCH) {
        return first;
      }
    }
    return to;
  }
}
