package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Rewriter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.BucketFilter;
import bigcount.engine.table.BucketWeights;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.query.Join;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Shows that the keys which a {@link BucketFilter} left uncounted cannot change the leaders, or has
 * those counted that could.
 */
final class TopProof {
  private static final int BUCKETS = BucketWeights.MOST_BUCKETS;

  /** Weights are added up as doubles, whose errors stay far below this share of the sum. */
  private static final double MARGIN = 1e-3;

  private TopProof() {}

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
    Consumer<Batch> filter = BucketFilter.keeping(contenders, partitioning.seed());
    UnaryOperator<KeySink> filtering = counter -> filter.andThen(counter::accept)::accept;
    Rewriter rewriter = new Rewriter(input.merge().resources());
    counted.counts().addAll(rewriter.rewrite(setAside, partitioning, filtering));
    return Optional.of(counted);
  }

  /** The highest weight that was counted for one key of each bucket, or 0 if that is more. */
  private static BucketWeights highestByBucket(MergeInput counted) {
    KeyHasher hasher = new KeyHasher(counted.merge().partitioning().seed());
    BucketWeights highest = new BucketWeights(BUCKETS);
    counted.run(Order.ANY, turn -> batch -> highest.raiseTo(batch, hasher));
    return highest;
  }
}
