package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/** Seven bytes of a key and how many are left, in 60 bits that sort as the key does. */
public final class KeyPrefix {
  public static final int LENGTH = 7;

  private KeyPrefix() {}

  public static long of(byte[] bytes, int from, int remaining) {
    long word = Words.get(bytes, from) & Words.firstBytes(Math.min(remaining, LENGTH));
    return Long.reverseBytes(word) >>> 4 | Math.min(remaining, LENGTH + 1);
  }

  /** Appends the bytes that a prefix holds. */
  public static void append(long prefix, ByteBuilder out) {
    int end = out.size() + Math.min((int) prefix & 0xF, LENGTH);
    out.addWord(Long.reverseBytes(prefix << 4)).resize(end);
  }

  /** Whether keys with this prefix may still differ. */
  public static boolean goesOn(long prefix) {
    return (prefix & 0xF) > LENGTH;
  }

  /** Orders two keys by their bytes. */
  public static int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
    int shorter = Math.min(aLength, bLength);
    int same = shared(a, aFrom, b, bFrom, shorter);
    return same == shorter
        ? aLength - bLength
        : (a[aFrom + same] & 0xFF) - (b[bFrom + same] & 0xFF);
  }

  /** The same, where the second is a row's. */
  public static int compare(byte[] key, int from, int length, Batch batch, int row) {
    return compare(key, from, length, batch.bytes, batch.from[row], batch.length(row));
  }

  /** How many bytes two keys share, up to {@code most}. */
  public static int shared(byte[] a, int aFrom, byte[] b, int bFrom, int most) {
    for (int done = 0; done < most; done += 8) {
      long difference = Words.get(a, aFrom + done) ^ Words.get(b, bFrom + done);
      if (difference != 0) {
        return Math.min(most, done + Words.first(difference));
      }
    }
    return most;
  }
}
