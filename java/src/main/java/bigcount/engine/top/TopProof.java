package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Partitioning;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.BucketFilter;
import bigcount.engine.table.BucketWeights;
import bigcount.engine.table.KeyHasher;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.query.Join;
import java.util.List;
import java.util.Optional;

/**
 * Shows that the keys which a {@link BucketFilter} left uncounted cannot change the leaders, or has
 * those counted that could.
 */
final class TopProof implements RowSink {
  private static final int BUCKETS = BucketWeights.MOST_BUCKETS;

  /** Weights are added up as doubles, whose errors stay far below this share of the sum. */
  private static final double MARGIN = 1e-3;

  private final KeyHasher hasher;

  /** By bucket, the highest weight that was counted for one key, or 0 if that is more. */
  private final BucketWeights highest = new BucketWeights(BUCKETS);

  private TopProof(long seed) {
    hasher = new KeyHasher(seed);
  }

  /**
   * The input, with every key that may be among so many leaders counted in full. It is empty if
   * that takes another pass, for which this leaves the notes.
   */
  static Optional<MergeInput> complete(MergeInput input, long leaders) {
    List<Chain> tallies = input.counts().of(BlockType.RAW).left();
    if (tallies.isEmpty()) {
      return Optional.of(input);
    }
    Partitioning partitioning = input.merge().partitioning();
    MergeInput counted = input.with(input.counts().merged(), Join.ALL, partitioning);
    double[] uncounted = BucketWeights.read(tallies).weights;
    BucketWeights bounds = highestByBucket(counted);
    // Different buckets hold different keys, so the last leader weighs at least this much.
    double needed = Math.min(bounds.nthHighest(leaders), Double.MAX_VALUE);
    needed -= needed * MARGIN + Double.MIN_NORMAL;
    boolean proven = true;
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      bounds.weights[bucket] += uncounted[bucket];
      proven &= bounds.weights[bucket] < needed || uncounted[bucket] == 0;
    }
    if (proven) {
      return Optional.of(counted);
    }
    long[] contenders = new long[BUCKETS / Long.SIZE];
    bounds.markFrom(needed, contenders);
    Counts setAside = input.counts().of(BlockType.SET_ASIDE);
    if (setAside.isEmpty()) {
      input.nextPass().accept(contenders);
      return Optional.empty();
    }
    MergeInput restored =
        input
            .with(setAside, Join.ALL, partitioning)
            .rewritten(counter -> BucketFilter.only(contenders, partitioning.seed(), counter));
    counted.counts().addAll(restored.counts());
    return Optional.of(counted);
  }

  private static BucketWeights highestByBucket(MergeInput counted) {
    long seed = counted.merge().partitioning().seed();
    List<TopProof> parts = counted.run(Order.ANY, order -> new TopProof(seed));
    double[] highest = parts.get(0).highest.weights;
    for (TopProof part : parts.subList(1, parts.size())) {
      for (int bucket = 0; bucket < BUCKETS; bucket++) {
        highest[bucket] = Math.max(highest[bucket], part.highest.weights[bucket]);
      }
    }
    return parts.get(0).highest;
  }

  /** Integers are always counted in full. */
  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.TEXT) {
        int bucket = hasher.hashOf(batch, row) & BUCKETS - 1;
        highest.weights[bucket] = Math.max(highest.weights[bucket], batch.roughWeight(row));
      }
    }
  }
}
