package bigcount.engine.merge;

import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.table.KeySample;
import bigcount.engine.table.Partitioning;
import java.util.function.Consumer;

/** Decides into how many partitions some rows are cut, and where each range of keys starts. */
record RangeChooser(Counts counts, Resources resources, long seed) {
  private static final long PARTITION_BYTES = 4 * Sizes.MB;
  private static final long SAMPLED_ROWS_PER_PARTITION = 16;

  /** Enough to fit the cache, but not so many that their blocks get small. */
  int partitions() {
    long wanted = 4 * counts.bytes() / Math.min(4 * PARTITION_BYTES, resources.forKeys());
    return Sizes.clamp(
        wanted, 4, Sizes.clamp(resources.forRewriting() / (32 * Sizes.KB), 16, 1024));
  }

  /** One in so many blocks or partitions makes a sample of this size, or more if keys are long. */
  long stride(long sampledBytes) {
    long enoughRows = Counts.rows(counts.left()) / (SAMPLED_ROWS_PER_PARTITION * partitions());
    return 1 + Math.min(counts.bytes() / sampledBytes, enoughRows);
  }

  /** The source hands a sample of the rows to a sink, and may be asked to do so twice. */
  Partitioning choose(Consumer<KeySink> source) {
    return new KeySample(partitions(), resources.forRewriting() / 4, seed).rangesOf(source);
  }
}
