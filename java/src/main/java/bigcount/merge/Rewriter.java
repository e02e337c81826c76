package bigcount.merge;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.countfile.CountFileWriter;
import bigcount.counting.Counter;
import bigcount.counting.KeySample;
import bigcount.counting.Partitioning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;

/** Counts rows again into temporary files, to partition them more finely or in another way. */
final class Rewriter implements AutoCloseable {
  private static final long PARTITION_BYTES = 4 * Sizes.MB;
  private static final long SAMPLED_BYTES = 32 * Sizes.MB;
  private static final long SAMPLED_ROWS_PER_PARTITION = 16;

  private final Resources resources;
  private final int threads;
  private final List<Path> files = new ArrayList<>();

  Rewriter(Resources resources, int threads) {
    this.resources = resources;
    this.threads = threads;
  }

  /** Enough to fit the cache, but not so many that their blocks get small. */
  private int partitionsFor(Counts counts) {
    long wanted = 4 * counts.bytes() / Math.min(4 * PARTITION_BYTES, resources.forKeys());
    return Sizes.clamp(
        wanted, 4, Sizes.clamp(resources.forRewriting() / (32 * Sizes.KB), 16, 1024));
  }

  Counts byHash(Counts counts, long seed) {
    return rewrite(
        counts, Partitioning.byHash(partitionsFor(counts), seed), UnaryOperator.identity());
  }

  /** Only the left side takes memory in a merge, so it alone chooses the ranges. */
  Counts byRanges(Counts counts, long seed) {
    return byRanges(counts, seed, UnaryOperator.identity());
  }

  /** The filter puts a sink in front of another, to change or drop rows. */
  Counts byRanges(Counts counts, long seed, UnaryOperator<KeySink> filter) {
    // A block of long keys holds few, so then more blocks are read.
    long enoughRows =
        Counts.rows(counts.left()) / (SAMPLED_ROWS_PER_PARTITION * partitionsFor(counts));
    long stride = 1 + Math.min(counts.bytes() / SAMPLED_BYTES, enoughRows);
    List<byte[]> splitters = splitters(counts, stride, KeySample.USUAL_KEY_START, seed, filter);
    if (splitters.isEmpty()) {
      splitters = splitters(counts, 1, Integer.MAX_VALUE, seed, filter);
    }
    return rewrite(counts, Partitioning.byRanges(splitters, seed), filter);
  }

  private List<byte[]> splitters(
      Counts counts, long stride, int longestKey, long seed, UnaryOperator<KeySink> filter) {
    KeySample sample =
        new KeySample(partitionsFor(counts), resources.forRewriting() / 4, longestKey, seed);
    try (ChainReader reader = new ChainReader()) {
      reader.feed(new ChainReader.Walk(counts.left()), stride, filter.apply(sample));
    }
    return sample.splitters();
  }

  /** Keeps the numbers in a range; with {@code asDecimals}, codes integers as decimals. */
  Counts numbers(Counts counts, long low, long high, boolean asDecimals) {
    return rewrite(
        counts,
        Partitioning.byHash(1, 0),
        counter -> batch -> counter.accept(select(batch, low, high, asDecimals)));
  }

  private static Batch select(Batch batch, long low, long high, boolean asDecimals) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.number[row] < low || batch.number[row] > high) {
        batch.kind[row] = Batch.NONE;
      } else if (asDecimals) {
        batch.kind[row] = Batch.DECIMAL;
        batch.number[row] = Decimals.code((double) batch.number[row]);
      }
    }
    return batch;
  }

  Counts rewrite(Counts counts, Partitioning partitioning, UnaryOperator<KeySink> filter) {
    return new Counts(
        rewrite(counts.left(), partitioning, filter),
        rewrite(counts.right(), partitioning, filter));
  }

  private List<Chain> rewrite(
      List<Chain> chains, Partitioning partitioning, UnaryOperator<KeySink> filter) {
    if (chains.isEmpty()) {
      return chains;
    }
    Path path = resources.scratch().newFile();
    files.add(path);
    ChainReader.Walk walk = new ChainReader.Walk(chains);
    Consumer<CountFileWriter> oneThread =
        writer -> {
          Counter counter = new Counter(writer, partitioning, resources.forRewriting());
          try (ChainReader reader = new ChainReader()) {
            reader.feed(walk, filter.apply(counter));
          }
          counter.finish();
        };
    return CountFileWriter.write(
        path, writer -> Parallel.run(threads, thread -> oneThread.accept(writer)));
  }

  /** Frees the disk early; the job's folder is removed in any case. */
  @Override
  public void close() {
    for (Path file : files) {
      FileUtils.deleteQuietly(file.toFile());
    }
  }
}
