package bigcount.value.pattern;

import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Words;
import bigcount.value.pattern.PatternNode.Single;
import java.util.List;

/** Plain text to look for in bytes. */
final class Literal {
  private static final int STEP = 32;
  private static final int CASE_BIT = 0x20;

  /** In bytes. */
  final int length;

  private final byte[] text;

  /** The bit that tells the cases apart, for each byte of the text that may have either. */
  private final byte[] folds;

  private final long firsts;
  private final long lasts;
  private final boolean foldsAnEnd;

  Literal(List<Single> characters) {
    ByteBuilder bytes = new ByteBuilder(0);
    folds = new byte[4 * characters.size() + Words.SLACK];
    for (Single character : characters) {
      folds[bytes.size()] = (byte) (character.folded() ? CASE_BIT : 0);
      bytes.add(Character.toString(character.point()));
    }
    text = bytes.array();
    length = bytes.size();
    firsts = Words.repeat(text[0]);
    lasts = Words.repeat(text[Math.max(0, length - 1)]);
    foldsAnEnd = (folds[0] | folds[Math.max(0, length - 1)]) != 0;
  }

  boolean isAt(byte[] bytes, int at) {
    for (int done = 0; ; done += 8) {
      long differences =
          (Words.get(bytes, at + done) | Words.get(folds, done)) ^ Words.get(text, done);
      if (differences != 0 || done + 8 >= length) {
        return done + Words.first(differences) >= length;
      }
    }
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
    if (foldsAnEnd) {
      differences &= ~(CASE_BIT * Words.ONES);
    }
    return (differences - Words.ONES) & ~differences;
  }
}
