package bigcount.engine.rows;

import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.merge.Counts;
import bigcount.engine.merge.Resources;
import bigcount.engine.table.KeySample;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * The {@link KeyedRecords} of a range of keys.
 *
 * @param chains in input order
 * @param oneKey whether the range can hold no second key, so that it needs no sorting
 */
record KeyRange(List<Chain> chains, boolean oneKey) {
  /** A record's entry and the start of its key, and the sort's spare for each. */
  private static final int BYTES_PER_RECORD = 40;

  private static final long CACHED_BYTES = 2 * Sizes.MB;
  private static final int SMALLEST_BLOCK = 32 * Sizes.KB;
  private static final int MOST_PARTS = 1024;

  /** The ranges that a {@link RangeSink} with these splitters wrote, in the order of output. */
  static List<KeyRange> of(List<Chain> chains, List<byte[]> splitters, boolean reverse) {
    TreeMap<Integer, KeyRange> ranges = new TreeMap<>();
    for (Chain chain : chains) {
      int partition = chain.partition();
      if (!ranges.containsKey(partition)) {
        ranges.put(
            partition,
            new KeyRange(new ArrayList<>(), RangeSink.holdsOneKey(partition, splitters)));
      }
      ranges.get(partition).chains.add(chain);
    }
    return new ArrayList<>((reverse ? ranges.descendingMap() : ranges).values());
  }

  long bytes() {
    return Counts.bytes(chains);
  }

  long records() {
    return Counts.rows(chains);
  }

  private long sortingCost() {
    return bytes() + records() * BYTES_PER_RECORD;
  }

  /** Whether a thread can sort it in memory. */
  boolean fits(Resources resources) {
    return sortingCost() <= Math.min(resources.memory() / 4, Sizes.GB);
  }

  /** Copies the records into a new file, in narrower ranges, and returns those. */
  List<KeyRange> cut(Path file, Resources resources, boolean reverse) {
    long memory = resources.memory() / 4;
    int most = Sizes.clamp(memory / SMALLEST_BLOCK, 8, MOST_PARTS);
    int count = Sizes.clamp(sortingCost() / Math.min(CACHED_BYTES, memory / 4), 2, most);
    Partitioning ranges =
        new KeySample(count, memory / 4, 0).ofRecords().ofWholeKeys().rangesOf(this::feed);
    List<Chain> parts =
        CountFileWriter.write(file, writer -> feed(new RangeSink(writer, ranges, memory)));
    return of(parts, ranges.splitters(), reverse);
  }

  private void feed(KeySink sink) {
    KeyedRecords stored = new KeyedRecords();
    KeyedRecords.Entries batch = new KeyedRecords.Entries();
    ChainReader.replayAll(
        chains,
        (block, from, to) -> {
          stored.bytes = block;
          stored.feed(from, to, batch, sink);
        });
    sink.finish();
  }
}
