package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.io.countfile.BucketCounters;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import java.util.List;

/**
 * A weight for each bucket of hashes. Weights are counts or sums, as doubles that are not negative.
 */
public final class BucketWeights {
  public static final int MOST_BUCKETS = 1 << 15;

  /** Their number is a power of two, and the low bits of a hash choose one. */
  public final double[] weights;

  public BucketWeights(int buckets) {
    weights = new double[buckets];
  }

  /** The sums of what several workers have written. */
  public static BucketWeights read(List<Chain> chains) {
    BucketWeights sums = new BucketWeights(MOST_BUCKETS);
    BucketCounters.forEach(
        chains,
        MOST_BUCKETS,
        (bucket, bits) -> sums.weights[bucket] += Double.longBitsToDouble(bits));
    return sums;
  }

  /**
   * Raises each bucket to the weight of its heaviest text row. Integers are always counted in full.
   */
  public synchronized void raiseTo(Batch batch, KeyHasher hasher) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.TEXT) {
        int bucket = hasher.hashOf(batch, row) & weights.length - 1;
        weights[bucket] = Math.max(weights[bucket], batch.roughWeight(row));
      }
    }
  }

  void write(CountFileWriter writer) {
    long[] bits = new long[weights.length];
    for (int bucket = 0; bucket < bits.length; bucket++) {
      bits[bucket] = Double.doubleToRawLongBits(weights[bucket]);
    }
    BucketCounters.write(bits, writer);
  }

  double total() {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    return total;
  }

  /** How many buckets have any weight. */
  int used() {
    int used = 0;
    for (double weight : weights) {
      used += weight > 0 ? 1 : 0;
    }
    return used;
  }

  /** It is 0 if fewer than n buckets have any weight. */
  public double nthHighest(long n) {
    // It holds the n - 1 highest so far.
    DoubleHeapPriorityQueue lowestFirst = new DoubleHeapPriorityQueue();
    double nth = 0;
    for (double weight : weights) {
      if (weight > nth) {
        lowestFirst.enqueue(weight);
        nth = lowestFirst.size() >= n ? lowestFirst.dequeueDouble() : 0;
      }
    }
    return nth;
  }

  /** Sets the bit of each bucket that weighs at least so much. */
  public void markFrom(double least, long[] bits) {
    for (int bucket = 0; bucket < weights.length; bucket++) {
      if (weights[bucket] >= least) {
        bits[bucket >>> 6] |= 1L << bucket;
      }
    }
  }
}
