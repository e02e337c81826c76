package bigcount.engine.rank;

import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.merge.MergeInput;
import bigcount.io.countfile.BucketCounters;
import bigcount.io.countfile.CountFileWriter;

/**
 * Finds an absent integer with a fixed number of counters. A bucket with fewer values than room
 * must lack one, so each pass looks only there. A full bucket proves nothing, since values repeat:
 * if all are full, the counters serve as a bitmap that sweeps the range.
 */
public final class GapPasses {
  private static final long LONGEST_SWEEP = 64 * Sizes.GB;
  private static final long SMALLEST_PASS_COST = 4 * Sizes.MB;

  private final long low;
  private final long high;
  private final int counterCount;

  /** Whether this pass is a bitmap of the window's first values, and not a histogram. */
  private final boolean bitmap;

  private final Buckets buckets;

  public GapPasses(long rangeLow, long rangeHigh, int counterCount, long[] notes) {
    this.counterCount = counterCount;
    low = notes.length == 0 ? rangeLow : notes[0];
    high = notes.length == 0 ? rangeHigh : notes[1];
    boolean narrow = Long.compareUnsigned(high - low, 64L * counterCount) < 0;
    bitmap = narrow || notes.length > 0 && notes[2] != 0;
    buckets =
        bitmap
            ? new Buckets(low, narrow ? high : low + 64L * counterCount - 1, 64)
            : Buckets.of(low, high, counterCount);
  }

  public KeySink sink(CountFileWriter writer) {
    return BucketCounters.sink(new long[counterCount], this::count, writer);
  }

  private void count(Batch batch, long[] counters) {
    for (int row = 0; row < batch.size; row++) {
      long number = batch.number[row];
      if (batch.kind[row] == Batch.INTEGER && buckets.holds(number)) {
        int bucket = buckets.of(number);
        counters[bucket] = bitmap ? counters[bucket] | 1L << number - low : counters[bucket] + 1;
      }
    }
  }

  /** One absent integer or none; or null, after leaving the notes for another pass. */
  public long[] advance(MergeInput mergeInput) {
    long[] counters = new long[counterCount];
    BucketCounters.forEach(
        mergeInput.counts().left(),
        counterCount,
        (at, more) -> counters[at] = bitmap ? counters[at] | more : counters[at] + more);
    for (int bucket = 0; bucket <= buckets.of(buckets.high()); bucket++) {
      long lastOffset = buckets.highOf(bucket) - buckets.lowOf(bucket);
      long firstClear = Long.numberOfTrailingZeros(~counters[bucket]);
      if (bitmap ? firstClear <= lastOffset : counters[bucket] == 0) {
        return new long[] {buckets.lowOf(bucket) + firstClear};
      }
    }
    for (int bucket = 0; !bitmap && bucket <= buckets.of(high); bucket++) {
      if (counters[bucket] <= buckets.highOf(bucket) - buckets.lowOf(bucket)) {
        return lookAt(buckets.lowOf(bucket), buckets.highOf(bucket), false, mergeInput);
      }
    }
    if (!bitmap) {
      refuseEndlessSweep(mergeInput);
      return lookAt(low, high, true, mergeInput);
    }
    return buckets.high() == high
        ? new long[0]
        : lookAt(buckets.high() + 1, high, true, mergeInput);
  }

  private void refuseEndlessSweep(MergeInput mergeInput) {
    long passes = Long.divideUnsigned(high - low, 64L * counterCount) + 1;
    if (passes > LONGEST_SWEEP / Math.max(SMALLEST_PASS_COST, mergeInput.totals().bytes)) {
      String cause = "no bucket is short of values, and ruling out repeats with " + counterCount;
      String cost = " counters would take " + Sizes.grouped(passes) + " passes";
      throw new Failure(cause + cost + "; raise --buckets, or leave it out");
    }
  }

  private long[] lookAt(long from, long to, boolean sweep, MergeInput mergeInput) {
    mergeInput.nextPass().accept(new long[] {from, to, sweep ? 1 : 0});
    return null;
  }
}
