package bigcount.engine.table;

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
  private static final long MIXER = 0xD1342543DE82EF95L;

  private final long first;
  private final long second;

  private final long last;
  private final HashedRows hashed = new HashedRows();

  public KeyHasher(long seed) {
    first = fold(seed ^ 0xA0761D6478BD642FL, MIXER);
    second = fold(first ^ 0x5851F42D4C957F2DL, MIXER);
    last = fold(second ^ seed, MIXER);
  }

  /** Changes if the hash does, so that partitions made with two hashes are never mixed. */
  public static long fingerprint() {
    KeyHasher hasher = new KeyHasher(1);
    byte[] zeros = new byte[2 * Words.SLACK];
    return hasher.hash(zeros, 0, 9) ^ hasher.hash(zeros, 0, Words.SLACK);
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

  public int hashOf(Batch batch, int row) {
    return (int) hash(batch.bytes, batch.from[row], batch.length(row));
  }

  /** The batch's text rows and their hashes, until the next call. */
  public HashedRows hashAll(Batch batch) {
    hashed.select(batch);
    hash(batch, hashed);
    return hashed;
  }

  void hash(Batch batch, HashedRows chosen) {
    byte[] bytes = batch.bytes;
    int[] rows = chosen.rows;
    int[] hashes = chosen.hashes;

    int[] starts = batch.from;
    int[] ends = batch.to;
    for (int index = 0, count = chosen.size; index < count; index++) {
      int row = rows[index];
      hashes[row] = (int) hash(bytes, starts[row], ends[row] - starts[row]);
    }
  }
}
