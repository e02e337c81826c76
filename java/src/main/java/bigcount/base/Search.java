package bigcount.base;

/** Finds and counts bytes in a padded buffer. */
public final class Search {
  private Search() {}

  /** The first place of the byte, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, int wanted) {
    long pattern = Words.repeat(wanted);
    for (int at = from; at < to; at += 8) {
      long found = Words.equal(Words.get(bytes, at), pattern);
      if (found != 0) {
        return Math.min(to, at + Words.first(found));
      }
    }
    return to;
  }

  /** The first place of either of two ASCII bytes, or {@code to}. */
  public static int indexOfEither(byte[] bytes, int from, int to, int one, int other) {
    for (int at = from; at < to; at += 8) {
      long word = Words.get(bytes, at);
      long less = (word ^ one * Words.ONES) - Words.ONES | (word ^ other * Words.ONES) - Words.ONES;
      long found = less & ~word & Words.HIGH_BITS;
      if (found != 0) {
        return Math.min(to, at + Words.first(found));
      }
    }
    return to;
  }

  /** The last place of the byte, or {@code from - 1}. */
  public static int lastIndexOf(byte[] bytes, int from, int to, int wanted) {
    int at = to - 1;
    while (at >= from && bytes[at] != (byte) wanted) {
      at--;
    }
    return at;
  }

  public static int count(byte[] bytes, int from, int to, int wanted) {
    long pattern = Words.repeat(wanted);
    int total = 0;
    int at = from;
    for (; at + 32 <= to; at += 32) {
      long found =
          Words.equal(Words.get(bytes, at), pattern)
              | Words.equal(Words.get(bytes, at + 8), pattern) >>> 1
              | Words.equal(Words.get(bytes, at + 16), pattern) >>> 2
              | Words.equal(Words.get(bytes, at + 24), pattern) >>> 3;
      total += Long.bitCount(found);
    }
    for (; at < to; at++) {
      total += bytes[at] == (byte) wanted ? 1 : 0;
    }
    return total;
  }

  /** The place of the first byte that is not ASCII, or {@code to}. */
  public static int asciiEnd(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += 8) {
      long found = Words.get(bytes, at) & Words.HIGH_BITS;
      if (found != 0) {
        return Math.min(to, at + Words.first(found));
      }
    }
    return to;
  }

  public static boolean isAscii(byte[] bytes, int from, int to) {
    return asciiEnd(bytes, from, to) == to;
  }

  /** The bound is at most 128. Up to 16 bytes take no branch. */
  public static boolean hasByteBelow(byte[] bytes, int from, int to, int bound) {
    long found = 0;
    for (int at = from; ; at += 16) {
      int left = Math.min(16, to - at);
      found |= Words.below(Words.get(bytes, at), bound) & Words.lowMask(left);
      found |= Words.below(Words.get(bytes, at + 8), bound) & Words.highMask(left);
      if (at + 16 >= to) {
        return found != 0;
      }
    }
  }
}
