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
  private static final int CACHED_ARENA = 3 * Sizes.MB / 2;
  private static final int FIRST_ARENA = 64 * Sizes.KB;

  /** Past this much on disk, a table as large as memory allows is worth its cache misses. */
  private static final long HEAVY_SPILL = Sizes.GB;

  private static final int BYPASS_FACTOR = 32;

  private final CountFileWriter writer;
  private final long memory;
  private final KeyHasher hasher;
  private final SplitterTree ranges;
  private final TextBlock[] blocks;
  private final int blockSize;
  private final TextTable table = new TextTable();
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
    blockSize = Sizes.clamp(memory / 3 / blocks.length, 256, 32 * Sizes.KB);
    resize(FIRST_ARENA, CACHED_ENTRIES, 0);
  }

  private void resize(long arenaBytes, long entries, int likelyEntries) {
    int mostEntries = Sizes.clamp(Math.min(entries, memory / 256), 1, 1 << 24);
    table.reset(
        Sizes.clamp(Math.min(arenaBytes, memory / 4), 1, 1 << 30),
        mostEntries,
        Math.min(likelyEntries, mostEntries));
  }

  void add(Batch batch) {
    if (rowsToBypass > 0) {
      rowsToBypass -= batch.size;
      bypass(batch);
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
      int length = batch.to[row] - batch.from[row];
      if (table.size() == 0) {
        store(batch.bytes, batch.from[row], length, hashes[row], batch.countOf(row));
        row++;
      }
      spill();
    }
  }

  private void bypass(Batch batch) {
    int[] hashes = ranges == null ? hasher.hashAll(batch) : null;
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.TEXT) {
        int from = batch.from[row];
        store(
            batch.bytes,
            from,
            batch.to[row] - from,
            hashes == null ? 0 : hashes[row],
            batch.countOf(row));
      }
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
      resize(CACHED_ARENA, CACHED_ENTRIES, CACHED_ENTRIES);
    }
  }

  private void drainTable() {
    byte[] arena = table.arena();
    for (int entry = table.first(); entry < table.end(); entry = table.next(entry)) {
      int from = entry + TextTable.ENTRY_OVERHEAD;
      int length = table.length(entry);
      store(
          arena,
          from,
          length,
          ranges == null ? (int) hasher.hash(arena, from, length) : 0,
          table.count(entry));
    }
  }

  private void store(byte[] key, int from, int length, int hash, long count) {
    int partition =
        ranges == null
            ? (int) ((hash & 0xFFFFFFFFL) * blocks.length >>> 32)
            : ranges.rank(key, from, length);
    TextBlock block = blocks[partition];
    if (block == null) {
      block = new TextBlock(writer, partition, blockSize);
      blocks[partition] = block;
    }
    block.add(key, from, length, count);
  }

  void finish() {
    drainTable();
    for (TextBlock block : blocks) {
      if (block != null) {
        block.flush();
      }
    }
  }
}
