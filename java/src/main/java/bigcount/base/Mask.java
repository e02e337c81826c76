package bigcount.base;

/** One bit for each byte of a block: the scanning core that every reader shares. */
public final class Mask {

  private long[] bits = new long[0];

  /** Which of the 64 bytes from {@code at} equal the pattern's, which is ASCII. */
  public static long match(byte[] bytes, int at, long pattern) {
    return transpose(matrix(bytes, at, pattern));
  }

  /** As {@link #match}, before it is transposed. */
  public static long matrix(byte[] bytes, int at, long pattern) {
    long others = 0;
    for (int offset = 0; offset < 64; offset += 8) {
      others = others >>> 1 | Words.unequalAscii(Words.get(bytes, at + offset), pattern);
    }
    return ~others;
  }

  /** Flips an 8 by 8 matrix of bits, from "byte j, word k" to "word k, byte j". */
  public static long transpose(long matrix) {
    long swap = (matrix ^ matrix >>> 7) & 0x00AA00AA00AA00AAL;
    long rows = matrix ^ swap ^ swap << 7;
    swap = (rows ^ rows >>> 14) & 0x0000CCCC0000CCCCL;
    rows ^= swap ^ swap << 14;
    swap = (rows ^ rows >>> 28) & 0x00000000F0F0F0F0L;
    return rows ^ swap ^ swap << 28;
  }

  /** Each bit tells whether an odd number of marks lies at or below it. */
  public static long runningParity(long bits) {
    long parity = bits ^ bits << 1;
    parity ^= parity << 2;
    parity ^= parity << 4;
    parity ^= parity << 8;
    parity ^= parity << 16;
    return parity ^ parity << 32;
  }

  /** The words for a block of this size, for the caller to fill and then {@link #seal}. */
  public long[] words(int size) {
    if (bits.length < (size >> 6) + 2) {
      bits = new long[(size >> 6) + 66];
    }
    return bits;
  }

  /** Clears the bits that came from bytes past the block's end. */
  public void seal(int size) {
    bits[size >> 6] &= (1L << size) - 1;
    bits[(size >> 6) + 1] = 0;
  }

  /**
   * Fills {@code starts} with {@code from} and the place after each mark, up to the first word that
   * brings the marks to so many. Returns the marks.
   */
  public int list(int from, int to, int[] starts, int enough) {
    starts[0] = from;
    int filled = listWord(bits[from >> 6] & -1L << from, from >> 6, starts, 1);
    long[] words = bits;
    for (int word = (from >> 6) + 1, last = to - 1 >> 6; word <= last && filled <= enough; word++) {
      filled = listWord(words[word], word, starts, filled);
    }
    // The last word may reach past the range.
    while (starts[filled - 1] > to) {
      filled--;
    }
    return filled - 1;
  }

  /** Writes four places at a time, needed or not, so that few branches depend on the data. */
  static int listWord(long marks, int word, int[] starts, int filled) {
    // The compiler would add a "+ 1" to each place on its own.
    int base = word << 6 | 1;
    int end = filled + Long.bitCount(marks);
    long rest = marks;
    int at = filled;
    do {
      starts[at] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      starts[at + 1] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      starts[at + 2] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      starts[at + 3] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      at += 4;
    } while (rest != 0);
    return end;
  }

  /** The marks of the 64 bytes from a place on. */
  public long window(int at) {
    return bits[at >> 6] >>> at | bits[(at >> 6) + 1] << 1 << ~at;
  }

  /** The first mark in the range, or {@code to}. */
  public int next(int from, int to) {
    for (int at = from; at < to; at += 64) {
      long marks = window(at);
      if (marks != 0) {
        return Math.min(to, at + Long.numberOfTrailingZeros(marks));
      }
    }
    return to;
  }

  /** The nth mark in the range, from 1, or {@code to}. */
  public int nth(int from, int to, int n) {
    int left = n;
    for (int at = from; at < to; at += 64) {
      long marks = window(at);
      int here = Long.bitCount(marks);
      if (here >= left) {
        for (; left > 1; left--) {
          marks &= marks - 1;
        }
        return Math.min(to, at + Long.numberOfTrailingZeros(marks));
      }
      left -= here;
    }
    return to;
  }

  public int count(int from, int to) {
    int total = 0;
    for (int at = from; at < to; at += 64) {
      total += Long.bitCount(to - at < 64 ? window(at) & (1L << to - at) - 1 : window(at));
    }
    return total;
  }
}
