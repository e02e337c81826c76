package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;

/** Counts rows again into temporary files, to partition them more finely or in another way. */
final class Rewriter implements AutoCloseable {

  private static final long SAMPLED_BYTES = 32 * Sizes.MB;

  private final Resources resources;
  private final int threads;
  private final List<Path> files = new ArrayList<>();

  Rewriter(Resources resources, int threads) {
    this.resources = resources;
    this.threads = threads;
  }

  Counts byHash(Counts counts, long seed) {
    int partitions = new RangeChooser(counts, resources, seed).partitions();
    return rewrite(counts, Partitioning.byHash(partitions, seed), UnaryOperator.identity());
  }

  /** Only the left side takes memory in a merge, so it alone chooses the ranges. */
  Counts byRanges(Counts counts, long seed) {
    return byRanges(counts, seed, UnaryOperator.identity());
  }

  /** The filter puts a sink in front of another, to change or drop rows. */
  Counts byRanges(Counts counts, long seed, UnaryOperator<KeySink> filter) {
    RangeChooser chooser = new RangeChooser(counts, resources, seed);
    long stride = chooser.stride(SAMPLED_BYTES);
    Partitioning ranges = chooser.choose(sample -> feed(counts, stride, filter.apply(sample)));
    if (ranges.count() == 1 && stride > 1) {
      ranges = chooser.choose(sample -> feed(counts, 1, filter.apply(sample)));
    }
    return rewrite(counts, ranges, filter);
  }

  private static void feed(Counts counts, long stride, KeySink sink) {
    try (ChainReader reader = new ChainReader()) {
      reader.feed(new ChainReader.Walk(counts.left()), stride, sink);
    }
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
