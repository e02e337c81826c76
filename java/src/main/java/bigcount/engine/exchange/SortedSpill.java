package bigcount.engine.exchange;

import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Turns;
import bigcount.engine.table.Partitioning;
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
 * <p>Each thread gives rows to a {@link Writer} of its own, and finishes it. Then {@link #read} is
 * called, once. A row takes four bytes on disk beside its key and payload. Keys are ordered by
 * their unsigned bytes, and equal keys of one writer keep their order.
 *
 * <p>The first writer that is given rows chooses the ranges from them. That is a fair sample if the
 * rows come out of hashed partitions, and a poor one costs only a second copy.
 */
public final class SortedSpill {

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

    private final KeyedRows rows = new KeyedRows();

    /** Null until the ranges are chosen. */
    private RowWriter writer;

    /** It takes at most so much memory. */
    public Writer(long memory) {
      this.memory = memory;
    }

    /** Takes entries of {@link KeyedRows}, and empties the builder. */
    public void drain(ByteBuilder entries) {
      if (writer == null && entries.size() > 0) {
        Partitioning chosen = rangesFor(memory / 4, sample -> feed(entries, sample::accept));
        writer = new RowWriter(file, BlockType.RECORDS, chosen, memory / 2);
      }
      feed(entries, batch -> writer.addAll(batch));
      entries.clear();
    }

    private void feed(ByteBuilder entries, Consumer<KeyedRows> sink) {
      for (int entry = 0; entry < entries.size(); sink.accept(rows)) {
        entry = rows.list(entries.array(), entry, entries.size());
      }
    }

    public void finish() {
      if (writer != null) {
        writer.finish();
      }
    }
  }

  private synchronized Partitioning rangesFor(long memory, Consumer<KeySink> source) {
    if (ranges == null) {
      // A sort takes about as much again as short rows do.
      int count = new Rewriter(resources).partitionsFor(2 * likelyBytes);
      ranges = new KeySample(count, memory, 0, true).rangesOf(source);
    }
    return ranges;
  }

  /**
   * Hands the rows in key order to readers that the factory makes, one for each thread. A reader
   * gets one range after another, and its {@link OutputOrder} says where each belongs.
   */
  public void read(Turns turns, Function<OutputOrder, Consumer<KeyedRows>> readers) {
    file.finish(Map.of());
    Counts rows = new Counts(CountFile.open(path).chains, List.of());
    List<Partition> all =
        ranges == null ? List.of() : Partition.of(rows, BlockType.RECORDS, ranges);
    new Exchange(all, Order.BYTES, resources, 0, path)
        .balanced(rows.bytes())
        .run(turns, turn -> new RangeSorter(resources, false, readers.apply(turn)));
  }
}
