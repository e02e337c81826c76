package bigcount.filter;

import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Words;

/** Plain text to look for in bytes. */
final class Literal {
  private static final int STEP = 32;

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

  /** The first place where the text stands whole in the range, or {@code to}. */
  int find(byte[] bytes, int from, int to) {
    if (length == 0) {
      return from;
    }
    int latest = to - length;
    for (int at = skip(bytes, from, latest); at <= latest; at = skip(bytes, at + STEP, latest)) {
      long matrix = 0;
      for (int offset = 0; offset < STEP; offset += 8) {
        matrix = matrix >>> 1 | candidates(bytes, at + offset) & Words.HIGH_BITS;
      }
      for (long rest = Mask.transpose(matrix) >>> 64 - STEP; rest != 0; rest &= rest - 1) {
        int place = at + Long.numberOfTrailingZeros(rest);
        if (place <= latest && isAt(bytes, place)) {
          return place;
        }
      }
    }
    return to;
  }

  /** Passes over each step in which the text cannot start. */
  private int skip(byte[] bytes, int from, int latest) {
    int at = from;
    for (; at <= latest; at += STEP) {
      long any = candidates(bytes, at) | candidates(bytes, at + 8);
      if (((any | candidates(bytes, at + 16) | candidates(bytes, at + 24)) & Words.HIGH_BITS)
          != 0) {
        break;
      }
    }
    return at;
  }

  /** Tries eight places on the text's first and last bytes; a high bit marks each that may fit. */
  private long candidates(byte[] bytes, int at) {
    long differences = Words.get(bytes, at) ^ firsts | Words.get(bytes, at + length - 1) ^ lasts;
    return (differences - Words.ONES) & ~differences;
  }
}
