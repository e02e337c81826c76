package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Writes rows again into temporary files, to partition them more finely or in another way. */
public final class Rewriter {
  private static final long PARTITION_BYTES = 4 * Sizes.MB;
  private static final long SAMPLED_BYTES = 32 * Sizes.MB;
  private static final long SAMPLED_ROWS_PER_PARTITION = 16;

  private final Resources resources;

  /** The files that it has written. */
  final List<Path> files = new ArrayList<>();

  public Rewriter(Resources resources) {
    this.resources = resources;
  }

  /** Enough partitions for each to fit the cache, but not so many that their blocks get small. */
  int partitionsFor(long bytes) {
    long wanted = bytes / Math.min(PARTITION_BYTES, resources.forKeys() / 4);
    int most = Sizes.clamp(resources.forRewriting() / (32 * Sizes.KB), 16, 1024);
    return Sizes.clamp(wanted, 4, most);
  }

  /** The same for some chains. Rows that are not combined each take their room in a sort. */
  int partitionsFor(Counts counts) {
    boolean each = isStoredAsItIs(counts.all());
    return partitionsFor(each ? RangeSorter.cost(counts.all()) : counts.bytes());
  }

  private static boolean isStoredAsItIs(List<Chain> chains) {
    return !chains.isEmpty() && chains.get(0).type.kind == Batch.NONE;
  }

  /** Only the left side takes memory in a merge, so it alone chooses the ranges. */
  Partitioning sampleRanges(Counts counts, long seed, UnaryOperator<KeySink> filter) {
    int count = partitionsFor(counts);
    // One in so many blocks makes a sample of the usual size, or a larger one if keys are long.
    long enoughRows = Counts.rows(counts.left()) / (SAMPLED_ROWS_PER_PARTITION * count);
    for (long stride = 1 + Math.min(counts.bytes() / SAMPLED_BYTES, enoughRows); ; stride = 1) {
      boolean ofRecords = isStoredAsItIs(counts.left());
      KeySample sample = new KeySample(count, resources.forRewriting() / 4, seed, ofRecords);
      sample.longestKey = ofRecords ? Integer.MAX_VALUE : sample.longestKey;
      long step = stride;
      Partitioning ranges = sample.rangesOf(sink -> feed(counts, step, filter.apply(sink)));
      if (ranges.count() > 1 || stride == 1) {
        return ranges;
      }
    }
  }

  /** Text in key order. The filter puts a sink in front of another, to change or drop rows. */
  public List<Partition> byRanges(Counts counts, long seed, UnaryOperator<KeySink> filter) {
    Counts parts = rewrite(counts, sampleRanges(counts, seed, filter), filter);
    return Partition.plan(parts, BlockType.TEXT);
  }

  private static void feed(Counts counts, long stride, KeySink sink) {
    try (ChainReader reader = new ChainReader()) {
      if (isStoredAsItIs(counts.left())) {
        long[] batches = {0};
        Consumer<KeyedRows> some =
            rows -> {
              if (batches[0]++ % stride == 0) {
                sink.accept(rows);
              }
            };
        new KeyedRows().read(counts.left(), reader, some);
      } else {
        reader.feed(new ChainReader.Walk(counts.left()), stride, sink);
      }
    }
  }

  /** Keeps the numbers in a range; with {@code asDecimals}, codes integers as decimals. */
  public Counts numbers(Counts counts, long low, long high, boolean asDecimals) {
    UnaryOperator<KeySink> filter =
        counter -> batch -> counter.accept(select(batch, low, high, asDecimals));
    return rewrite(counts, Partitioning.byHash(1, 0), filter);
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

  /** Counted rows pass the filter, and are combined again. Others are copied in their order. */
  public Counts rewrite(Counts counts, Partitioning partitioning, UnaryOperator<KeySink> filter) {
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
    if (isStoredAsItIs(chains)) {
      return CountFileWriter.write(path, file -> copy(chains, partitioning, file));
    }
    ChainReader.Walk walk = new ChainReader.Walk(chains);
    Consumer<CountFileWriter> oneThread =
        file -> {
          Counter counter = new Counter(file, partitioning, resources.forRewriting());
          try (ChainReader reader = new ChainReader()) {
            reader.feed(walk, filter.apply(counter));
          }
          counter.finish();
        };
    return CountFileWriter.write(
        path, file -> Parallel.run(resources.threads(), thread -> oneThread.accept(file)));
  }

  private void copy(List<Chain> chains, Partitioning partitioning, CountFileWriter file) {
    BlockType type = chains.get(0).type;
    RowWriter writer = new RowWriter(file, type, partitioning, resources.forRewriting() / 2);
    KeyedRows.readAll(chains, writer::addAll);
    writer.finish();
  }
}
