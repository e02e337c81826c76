package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.countfile.CountFileWriter;
import bigcount.countfile.TextBlock;

/**
 * Spreads text keys over the partitions of a count file. A table that fits the processor's cache
 * first adds up the repeats, and is bypassed while there are too few to pay for it.
 */
final class TextCounter {
  private static final int CACHED_ENTRIES = 32_768;
  private static final int CACHED_ARENA = CACHED_ENTRIES * 48;
  private static final int FIRST_ARENA = 64 * Sizes.KB;
  private static final int LARGEST_BLOCK = 24 * Sizes.KB;

  /** Past this much on disk, a table as large as memory allows is worth its cache misses. */
  private static final long HEAVY_SPILL = Sizes.GB;

  private static final int BYPASS_FACTOR = 32;

  private final CountFileWriter writer;
  private final long memory;
  private final KeyHasher hasher;
  private final SplitterTree ranges;
  private final TextBlock[] blocks;
  private final TextTable table = new TextTable();
  private final Batch drained = new Batch();
  private final int[] drainedHashes = new int[Batch.CAPACITY];
  private final int[] partitions = new int[Batch.CAPACITY];
  private final long[] prefixes = new long[Batch.CAPACITY];
  private long rowsInTable;
  private long rowsToBypass;
  private boolean warm;

  TextCounter(CountFileWriter writer, Partitioning partitioning, long memory) {
    this.writer = writer;
    this.memory = memory;
    hasher = new KeyHasher(partitioning.seed());
    boolean searched = partitioning.isOrdered() && partitioning.count() > 1;
    ranges = searched ? SplitterTree.of(partitioning.splitters()) : null;
    blocks = new TextBlock[partitioning.count()];
    int blockSize = Sizes.clamp(memory / 3 / blocks.length, 256, LARGEST_BLOCK);
    for (int partition = 0; partition < blocks.length; partition++) {
      blocks[partition] = new TextBlock(writer, partition, blockSize);
    }
    resize(FIRST_ARENA, CACHED_ENTRIES, 0);
  }

  private void resize(long arenaBytes, long entries, int likelyEntries) {
    int mostEntries = Sizes.clamp(Math.min(entries, memory / 256), 1, 1 << 24);
    int arena = Sizes.clamp(Math.min(arenaBytes, memory / 4), 1, 1 << 30);
    table.reset(arena, mostEntries, Math.min(likelyEntries, mostEntries));
  }

  void add(Batch batch) {
    if (rowsToBypass > 0) {
      rowsToBypass -= batch.size;
      store(batch, ranges == null ? hasher.hashAll(batch) : null, 0, batch.size);
      return;
    }
    int[] hashes = hasher.hashAll(batch);
    int row = 0;
    while (true) {
      int stopped = table.addAll(batch, hashes, row);
      rowsInTable += stopped - row;
      if (stopped == batch.size) {
        return;
      }
      row = stopped;
      if (table.size() == 0) {
        // The key is too long for the table.
        store(batch, hashes, row, ++row);
      }
      spill();
    }
  }

  private void spill() {
    int entries = table.size();
    drainTable();
    if (warm && rowsInTable < entries + entries / 2) {
      rowsToBypass = (long) BYPASS_FACTOR * entries;
    }
    rowsInTable = 0;
    warm = true;
    if (writer.size() > HEAVY_SPILL) {
      resize(memory, memory, entries);
    } else {
      resize(CACHED_ARENA, CACHED_ENTRIES, entries);
    }
  }

  private void drainTable() {
    drained.bytes = table.arena();
    drained.weighted = true;
    for (int entry = table.first(); entry < table.end(); ) {
      entry = table.list(entry, drained, drainedHashes);
      store(drained, drainedHashes, 0, drained.size);
    }
  }

  private void store(Batch batch, int[] hashes, int from, int to) {
    if (ranges == null) {
      placeByHash(hashes, from, to);
    } else {
      ranges.rankAll(batch, from, to, partitions, prefixes);
    }
    for (int row = from; row < to; row++) {
      row = TextBlock.addWhileThereIsRoom(blocks, partitions, batch, row, to);
      if (row < to) {
        blocks[partitions[row]].addToNextBlock(batch, row);
      }
    }
  }

  private void placeByHash(int[] hashes, int from, int to) {
    for (int row = from; row < to; row++) {
      partitions[row] = (int) ((hashes[row] & 0xFFFFFFFFL) * blocks.length >>> 32);
    }
  }

  void finish() {
    drainTable();
    for (TextBlock block : blocks) {
      block.flush();
    }
  }
}
