package bigcount.engine.exchange;

import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFile;
import bigcount.io.countfile.CountFileWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Sorts any number of rows, each a key and a payload, by way of one temporary file.
 *
 * <p>Each thread adds rows to a {@link Writer} of its own, and finishes it. Then {@link #read} is
 * called, once. A row takes four bytes on disk beside its key and payload. Keys are ordered by
 * their unsigned bytes, and equal keys of one writer keep their order.
 *
 * <p>The first writer that has gathered some megabytes chooses the ranges from them. That is a fair
 * sample if the rows come out of hashed partitions, and a poor one costs only a second copy.
 */
public final class SortedSpill {
  private static final long SAMPLED_BYTES = 4 * Sizes.MB;

  private final Resources resources;
  private final long likelyBytes;
  private final Path path;
  private final CountFileWriter file;
  private Partitioning ranges;

  /** {@code likelyBytes} is a rough guess at the size of all keys and payloads. */
  public SortedSpill(Resources resources, long likelyBytes) {
    this.resources = resources;
    this.likelyBytes = likelyBytes;
    path = resources.scratch().newFile();
    file = new CountFileWriter(path);
  }

  /** The side of one thread. */
  public final class Writer {
    private final long memory;
    private final ByteBuilder held = new ByteBuilder(0);
    private final KeyedRows rows = new KeyedRows();

    /** Null until the ranges are chosen. */
    private RowWriter writer;

    private long mostHeld;

    private Writer(long memory) {
      this.memory = memory;
      mostHeld = Math.min(SAMPLED_BYTES, memory / 4);
    }

    public void add(ByteBuilder key, ByteBuilder payload) {
      KeyedRows.append(key, payload, held);
      if (held.size() >= mostHeld) {
        drain(held);
      }
    }

    /**
     * Takes entries of {@link KeyedRows}, ahead of any rows that still wait, and empties the
     * builder.
     */
    public void drain(ByteBuilder entries) {
      spread(entries, likelyBytes);
    }

    private void spread(ByteBuilder entries, long allBytes) {
      if (writer == null && entries.size() > 0) {
        Partitioning chosen =
            rangesFor(allBytes, memory / 4, sample -> feed(entries, sample::accept));
        writer = new RowWriter(file, BlockType.RECORDS, chosen, memory / 2);
        mostHeld = Math.min(mostHeld, 32 * Sizes.KB);
      }
      feed(entries, batch -> writer.addAll(batch));
      entries.resize(0);
    }

    private void feed(ByteBuilder entries, Consumer<KeyedRows> sink) {
      for (int entry = 0; entry < entries.size(); sink.accept(rows)) {
        entry = rows.list(entries.array(), entry, entries.size());
      }
    }

    public void finish() {
      spread(held, (long) held.size() * resources.threads());
      if (writer != null) {
        writer.finish();
      }
    }
  }

  /** A writer that takes at most so much memory. */
  public Writer newWriter(long memory) {
    return new Writer(memory);
  }

  private synchronized Partitioning rangesFor(long bytes, long memory, Consumer<KeySink> source) {
    if (ranges == null) {
      // A sort takes about as much again as short rows do.
      int count = new Rewriter(resources).partitionsFor(2 * bytes);
      ranges = new KeySample(count, memory, 0).ofRecords().rangesOf(source);
    }
    return ranges;
  }

  /**
   * Hands the rows in key order to readers that the factory makes, one for each thread. A reader
   * gets one range after another, and its {@link OutputOrder} says where each belongs.
   */
  public void read(Turns turns, Function<OutputOrder, ? extends RangeSorter.Reader> readers) {
    file.finish(Map.of());
    Counts rows = new Counts(CountFile.open(path).chains(), List.of());
    List<Partition> all =
        ranges == null ? List.of() : Partition.of(rows, BlockType.RECORDS, ranges);
    new Exchange(all, Order.BYTES, resources, 0, path)
        .balanced(rows.bytes())
        .run(turns, turn -> new RangeSorter(resources, false, readers.apply(turn)));
  }
}
