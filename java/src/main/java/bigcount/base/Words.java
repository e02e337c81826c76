package bigcount.base;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Eight bytes at a time, the first in the lowest bits. Loads and stores may run past the bytes that
 * matter, so every buffer has {@link #SLACK} spare bytes at its end.
 */
public final class Words {
  public static final int SLACK = 80;
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;
  private static final long LOW_BITS = ~HIGH_BITS;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int MASK_BIAS = 24;

  /** Entry n has the first n - 24 bytes set. */
  private static final long[] MASKS = new long[64];

  static {
    for (int count = 0; count < MASKS.length; count++) {
      MASKS[count] = firstBytes(Math.max(0, Math.min(8, count - MASK_BIAS)));
    }
  }

  private Words() {}

  public static long get(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  public static void put(byte[] bytes, int at, long word) {
    LONGS.set(bytes, at, word);
  }

  /** The byte eight times over. */
  public static long repeat(int value) {
    return (value & 0xFF) * ONES;
  }

  /** The high bit of each byte that equals the pattern's. */
  public static long equal(long word, long pattern) {
    long difference = word ^ pattern;
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference) & HIGH_BITS;
  }

  /** The opposite of {@link #equal} for an ASCII pattern, in fewer steps. */
  public static long unequalAscii(long word, long pattern) {
    return ((word & LOW_BITS ^ pattern) + LOW_BITS | word) & HIGH_BITS;
  }

  /** The high bit of each byte below the bound, which is at most 128. */
  public static long below(long word, int bound) {
    return ~(((word & LOW_BITS) + repeat(0x80 - bound)) | word) & HIGH_BITS;
  }

  /** The high bit of each byte that is no ASCII digit. */
  public static long notDigits(long word) {
    return below(word ^ 0x3030303030303030L, 10) ^ HIGH_BITS;
  }

  /** With its ASCII capitals made small. */
  public static long lowerCase(long word) {
    return word | (below(word, 'Z' + 1) & ~below(word, 'A')) >>> 2;
  }

  /** The index of the first byte with its high bit set, or 8. */
  public static int first(long highBits) {
    return Long.numberOfTrailingZeros(highBits) >>> 3;
  }

  /** As {@link #first(long)} for two words, with no branch; 16 if there is none. */
  public static int first(long low, long high) {
    int inLow = first(low);
    return inLow + (first(high) & -(inLow >>> 3));
  }

  /** A mask of the first 0 to 8 bytes. */
  public static long firstBytes(int count) {
    return ~(-1L << (count << 2) << (count << 2));
  }

  /** How many bytes hold an unsigned value. */
  public static int width(long value) {
    return (71 - Long.numberOfLeadingZeros(value)) >>> 3;
  }

  /** Of so many bytes, those in the first word. The count may be from -24 to 39. */
  public static long lowMask(int count) {
    return MASKS[count + MASK_BIAS & 63];
  }

  /** Of 0 to 16 bytes, those in the second word. */
  public static long highMask(int count) {
    return lowMask(count - 8);
  }

  public static boolean same(byte[] a, int aFrom, byte[] b, int bFrom, int length) {
    long difference = 0;
    for (int done = 0; ; done += 16) {
      int left = Math.min(16, length - done);
      difference |= (get(a, aFrom + done) ^ get(b, bFrom + done)) & lowMask(left);
      difference |= (get(a, aFrom + done + 8) ^ get(b, bFrom + done + 8)) & highMask(left);
      if (done + 16 >= length) {
        return difference == 0;
      }
    }
  }

  /**
   * May overwrite up to 64 bytes behind the copy. That spares short keys a call, and most others a
   * branch on their length.
   */
  public static void copy(byte[] source, int from, byte[] target, int at, int length) {
    if (length <= 16) {
      put(target, at, get(source, from));
      put(target, at + 8, get(source, from + 8));
    } else {
      System.arraycopy(source, from, target, at, Math.max(length, 64));
    }
  }

  public static byte[] padded(byte[] bytes) {
    return padded(bytes, 0, bytes.length);
  }

  /** A copy of the range with slack behind it. */
  public static byte[] padded(byte[] bytes, int from, int to) {
    byte[] copy = new byte[to - from + SLACK];
    System.arraycopy(bytes, from, copy, 0, to - from);
    return copy;
  }
}
