package bigcount.table;

import bigcount.base.Batch;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;

/**
 * Hashes text keys for tables and partitions. The seed is new for each job and each level of
 * splitting, so no set of keys collides twice, and none can be prepared in advance.
 */
public final class KeyHasher {
  private final Hasher64 hasher;
  private final int[] hashes = new int[Batch.CAPACITY];

  public KeyHasher(long seed) {
    hasher = Hashing.rapidhashV3(seed);
  }

  public long hash(byte[] bytes, int from, int length) {
    return hasher.hashBytesToLong(bytes, from, length);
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
