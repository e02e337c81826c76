package bigcount.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.merge.Resources;
import bigcount.table.KeySample;
import bigcount.table.TextSorter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/** Sorts one range of keys at a time, on one thread, and cuts up any that is too large for that. */
final class RangeSorter implements AutoCloseable {
  /** A record's entry and the start of its key, and the sort's spare for each. */
  private static final int BYTES_PER_RECORD = 40;

  private static final long CACHED_BYTES = 2 * Sizes.MB;
  private static final long LARGEST_PIECE = 16 * Sizes.MB;

  /** The records of some keys: the chains that hold them, in input order. */
  record Range(List<Chain> chains, boolean oneKey) {}

  private final Resources resources;
  private final boolean reverse;
  private final OrderedOutput output;
  private final long pieceSize;
  private final ChainReader reader = new ChainReader();
  private final KeyedRecords stored = new KeyedRecords();
  private final TextSorter sorter = new TextSorter();
  private ByteBuilder arena = new ByteBuilder(0);
  private long[] entries = new long[0];
  private ByteBuilder piece = new ByteBuilder(0);
  private int pieceNumber;

  long writtenRecords;

  RangeSorter(Resources resources, boolean reverse, OrderedOutput output) {
    this.resources = resources;
    this.reverse = reverse;
    this.output = output;
    pieceSize = Math.min(LARGEST_PIECE, resources.forSink());
  }

  /** The ranges that a {@link RangeSink} with these splitters wrote, in the order of output. */
  static List<Range> ranges(List<Chain> chains, List<byte[]> splitters, boolean reverse) {
    TreeMap<Integer, Range> ranges = new TreeMap<>();
    for (Chain chain : chains) {
      int partition = chain.partition();
      if (!ranges.containsKey(partition)) {
        ranges.put(
            partition, new Range(new ArrayList<>(), RangeSink.holdsOneKey(partition, splitters)));
      }
      ranges.get(partition).chains.add(chain);
    }
    return new ArrayList<>((reverse ? ranges.descendingMap() : ranges).values());
  }

  /** Makes the range the piece of the output that has this number. */
  void write(Range range, int number) {
    pieceNumber = number;
    write(range);
    piece = output.finish(number, number + 1, piece);
  }

  private void write(Range range) {
    long bytes = 0;
    long records = 0;
    for (Chain chain : range.chains) {
      bytes += chain.bytes();
      records += chain.rows();
    }
    long cost = bytes + records * BYTES_PER_RECORD;
    if (range.oneKey) {
      replay(range, this::copy);
    } else if (cost <= Math.min(resources.memory() / 4, Sizes.GB)) {
      sort(range, (int) bytes, (int) records);
    } else {
      cut(range, cost);
    }
  }

  private void replay(Range range, ChainReader.RawSink sink) {
    for (Chain chain : range.chains) {
      reader.replay(chain, sink);
    }
  }

  private void copy(byte[] block, int from, int to) {
    stored.bytes = block;
    for (int entry = from; entry < to; entry = stored.next(entry)) {
      emit(entry);
    }
  }

  private void emit(int entry) {
    piece.add(stored.bytes, stored.recordStart(entry), stored.recordEnd(entry));
    writtenRecords++;
    if (piece.size() >= pieceSize) {
      output.writeStart(pieceNumber, piece);
    }
  }

  private void sort(Range range, int bytes, int records) {
    if (arena.array().length < bytes + Words.SLACK) {
      // Dropped first, so that the old and the new never have to fit together.
      arena = null;
      stored.bytes = null;
      arena = new ByteBuilder(bytes + bytes / 8);
    }
    if (entries.length < records) {
      entries = new long[records + records / 8];
    }
    arena.resize(0);
    replay(range, arena::add);
    stored.bytes = arena.array();
    listEntries(records);
    sorter.sort(stored, entries, records);
    emitEntries(records);
  }

  /** A falling order is a rising one read backwards, so then equal keys must start backwards. */
  private void listEntries(int records) {
    for (int index = 0, entry = 0; index < records; index++, entry = stored.next(entry)) {
      entries[reverse ? records - 1 - index : index] = entry;
    }
  }

  private void emitEntries(int records) {
    for (int index = 0; index < records; index++) {
      emit((int) entries[reverse ? records - 1 - index : index]);
    }
  }

  private void cut(Range range, long cost) {
    long memory = resources.memory() / 4;
    int count =
        Sizes.clamp(
            cost / Math.min(CACHED_BYTES, memory / 4),
            2,
            Sizes.clamp(memory / (32 * Sizes.KB), 8, 1024));
    KeySample sample = new KeySample(count, memory / 4, Integer.MAX_VALUE, 0).ofRecords();
    feed(range, sample);
    List<byte[]> splitters = sample.splitters();
    Path file = resources.scratch().newFile();
    try (CountFileWriter writer = new CountFileWriter(file)) {
      feed(range, new RangeSink(writer, splitters, memory));
      writer.finish(Map.of());
    }
    for (Range part : ranges(CountFile.open(file).chains(), splitters, reverse)) {
      write(part);
    }
    reader.close();
    FileUtils.deleteQuietly(file.toFile());
  }

  private void feed(Range range, KeySink sink) {
    Batch batch = new Batch();
    replay(
        range,
        (block, from, to) -> {
          stored.bytes = block;
          stored.feed(from, to, batch, sink);
        });
    sink.finish();
  }

  @Override
  public void close() {
    reader.close();
  }
}
