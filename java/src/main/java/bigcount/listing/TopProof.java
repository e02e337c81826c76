package bigcount.listing;

import bigcount.base.Batch;
import bigcount.countfile.BlockType;
import bigcount.countfile.BucketCounters;
import bigcount.countfile.Chain;
import bigcount.counting.BucketFilter;
import bigcount.counting.KeyHasher;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.RowSink;
import java.util.List;

/** Shows that the keys which a {@link BucketFilter} left uncounted cannot change the leaders. */
public final class TopProof implements RowSink {
  private static final int BUCKETS = BucketFilter.MOST_BUCKETS;

  private final KeyHasher hasher;
  private final long[] uncounted;
  private final long mostUncounted;
  private final long leading;

  /** A bit for each bucket that may hold a leader. */
  private final long[] contenders = new long[BUCKETS / Long.SIZE];

  private TopProof(long seed, long[] uncounted, long mostUncounted, long leading) {
    hasher = new KeyHasher(seed);
    this.uncounted = uncounted;
    this.mostUncounted = mostUncounted;
    this.leading = leading;
  }

  /**
   * True if every key that may occur {@code leading} times or more was counted in full. If not, it
   * leaves the notes for a pass that counts them.
   */
  public static boolean holds(MergeInput input, long leading) {
    Merge merge = input.merge();
    List<Chain> tallies = merge.counts().of(BlockType.RAW).left();
    if (tallies.isEmpty()) {
      return true;
    }
    long[] uncounted =
        BucketCounters.combine(new long[BUCKETS], tallies, (bucket, sum, more) -> sum + more);
    long most = 0;
    for (long count : uncounted) {
      most = Math.max(most, count);
    }
    long mostUncounted = most;
    List<TopProof> parts =
        merge.run(
            Order.ANY,
            order -> new TopProof(merge.partitioning().seed(), uncounted, mostUncounted, leading));
    long[] contenders = new long[BUCKETS / Long.SIZE];
    boolean proven = true;
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      long bit = uncounted[bucket] >= leading ? 1L << bucket : 0;
      for (TopProof part : parts) {
        bit |= part.contenders[bucket >>> 6] & 1L << bucket;
      }
      contenders[bucket >>> 6] |= bit;
      proven &= bit == 0 || uncounted[bucket] == 0;
    }
    if (!proven) {
      input.nextPass().accept(contenders);
    }
    return proven;
  }

  @Override
  public long floor() {
    return Math.max(1, leading - mostUncounted);
  }

  /** Integers are always counted in full. */
  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.TEXT && batch.count[row] >= floor()) {
        int bucket = hasher.hashOf(batch, row) & BUCKETS - 1;
        contenders[bucket >>> 6] |=
            batch.count[row] + uncounted[bucket] >= leading ? 1L << bucket : 0;
      }
    }
  }
}
