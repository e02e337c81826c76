package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.Words;

/**
 * Hashes text keys for tables and partitions. The seed is new for each job and each level of
 * splitting, so no set of keys collides twice, and none can be prepared in advance.
 *
 * <p>Buffers have slack, so a short key takes two masked loads and no branch. Library hashes may
 * not read past the key, and their branches on its length made them twice as slow on short keys.
 */
public final class KeyHasher {
  private final long first;
  private final long second;
  private final long last;
  private final int[] hashes = new int[Batch.CAPACITY];

  public KeyHasher(long seed) {
    first = fold(seed ^ 0xA0761D6478BD642FL, 0xD1342543DE82EF95L);
    second = fold(first ^ 0x5851F42D4C957F2DL, 0xD1342543DE82EF95L);
    last = fold(second ^ seed, 0xD1342543DE82EF95L);
  }

  private static long fold(long a, long b) {
    return a * b ^ Math.multiplyHigh(a, b);
  }

  public long hash(byte[] bytes, int from, int length) {
    long state = second;
    int at = from;
    int left = length;
    for (; left > 16; left -= 16, at += 16) {
      state = fold(Words.get(bytes, at) ^ first, Words.get(bytes, at + 8) ^ state);
    }
    long low = Words.get(bytes, at) & Words.lowMask(left);
    long high = Words.get(bytes, at + 8) & Words.highMask(left);
    return fold(fold(low ^ first, high ^ state) ^ last, 0x9E3779B97F4A7C15L + 2L * length);
  }

  /** The hash of each text row, until the next call. */
  public int[] hashAll(Batch batch) {
    byte[] bytes = batch.bytes;
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.TEXT) {
        hashes[row] = (int) hash(bytes, batch.from[row], batch.to[row] - batch.from[row]);
      }
    }
    return hashes;
  }
}
