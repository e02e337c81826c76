package bigcount.input;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/** Plain text to look for in bytes. */
final class Literal {
  private final byte[] text;
  private final int length;
  private final long firsts;
  private final long lasts;

  Literal(String literal) {
    ByteBuilder bytes = new ByteBuilder(0).add(literal);
    text = bytes.array();
    length = bytes.size();
    firsts = Words.repeat(text[0]);
    lasts = Words.repeat(text[Math.max(0, length - 1)]);
  }

  int length() {
    return length;
  }

  boolean isAt(byte[] bytes, int at) {
    return Words.same(bytes, at, text, 0, length);
  }

  /** The first place where the text stands whole in the range, or -1. */
  int find(byte[] bytes, int from, int to) {
    if (length == 0) {
      return from;
    }
    int latest = to - length;
    for (int at = from; at <= latest; at += 8) {
      // Eight places at once are tried on the text's first and last bytes.
      long differences = Words.get(bytes, at) ^ firsts | Words.get(bytes, at + length - 1) ^ lasts;
      long candidates = (differences - Words.ONES) & ~differences & Words.HIGH_BITS;
      for (; candidates != 0; candidates &= candidates - 1) {
        int place = at + Words.first(candidates);
        if (place <= latest && isAt(bytes, place)) {
          return place;
        }
      }
    }
    return -1;
  }
}
