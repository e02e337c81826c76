package bigcount.merge;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.table.KeyHasher;
import bigcount.table.TextSorter;
import bigcount.table.TextTable;

/** Adds up the rows of a text partition. Only the left side takes memory; the right just marks. */
final class TextAggregator {
  /** Slots at their emptiest and while growing, and the four columns of a sort. */
  private static final int BYTES_PER_ENTRY = 80;

  private static final long ON_RIGHT = Long.MIN_VALUE;

  private final Resources resources;
  private final Join join;
  private final KeyHasher hasher;
  private final TextTable table = new TextTable();
  private final Batch rows = new Batch();
  private final int[] unusedHashes = new int[Batch.CAPACITY];
  private TextSorter sorter;
  private long[] entries = new long[0];
  private int arenaSize;
  private boolean full;

  TextAggregator(Resources resources, Join join, long seed) {
    this.resources = resources;
    this.join = join;
    hasher = new KeyHasher(seed);
  }

  /** False, with nothing handed on, if the partition's distinct keys do not fit. */
  boolean aggregate(Partition partition, ChainReader reader, Order order, KeySink sink) {
    prepare(partition);
    ChainReader.Walk left = new ChainReader.Walk(partition.counts().left());
    full = false;
    reader.feed(left, batch -> add(batch, left));
    if (full) {
      return false;
    }
    if (join != Join.ALL) {
      reader.feed(new ChainReader.Walk(partition.counts().right()), this::mark);
    }
    rows.bytes = table.arena();
    rows.weighted = true;
    if (join == Join.ALL && order == Order.ANY) {
      for (int entry = table.first(); entry < table.end(); sink.accept(rows)) {
        entry = table.list(entry, rows, unusedHashes);
      }
    } else {
      emitChosen(order, sink);
    }
    return true;
  }

  private void prepare(Partition partition) {
    long rowCount = 0;
    long bytes = 0;
    for (Chain chain : partition.counts().left()) {
      rowCount += chain.rows();
      bytes += chain.bytes() + chain.rows() * TextTable.ENTRY_OVERHEAD;
    }
    if (bytes > arenaSize) {
      // With room to spare, so that the next partitions fit too.
      arenaSize = Sizes.clamp(Math.min(bytes + bytes / 4, resources.forKeys()), 0, 1 << 30);
    }
    int mostEntries = Sizes.clamp(resources.forKeys() / BYTES_PER_ENTRY, 2, 1 << 26);
    // The last partition's share of distinct keys is the best guess at this one's.
    long likely = Math.min(rowCount, Math.max(table.size(), 1 << 15));
    table.reset(arenaSize, mostEntries, (int) Math.min(likely, mostEntries));
  }

  private void add(Batch batch, ChainReader.Walk walk) {
    if (!full && table.addAll(batch, hasher.hashAll(batch), 0) < batch.size) {
      full = true;
      walk.stop();
    }
  }

  private void mark(Batch batch) {
    int[] hashes = hasher.hashAll(batch);
    table.prefetch(hashes, 0, batch.size);
    for (int row = 0; row < batch.size; row++) {
      int entry =
          table.find(batch.bytes, batch.from[row], batch.to[row] - batch.from[row], hashes[row]);
      if (entry != 0) {
        table.setCount(entry, table.count(entry) + batch.count[row] | ON_RIGHT);
      }
    }
  }

  private void emitChosen(Order order, KeySink sink) {
    if (entries.length < table.size()) {
      entries = new long[table.size() + table.size() / 8];
    }
    int count = chooseEntries();
    if (order != Order.ANY) {
      sorter = sorter == null ? new TextSorter() : sorter;
      sorter.sort(table, entries, count);
    }
    if (order.isDescending()) {
      for (int low = 0, high = count - 1; low < high; low++, high--) {
        long entry = entries[low];
        entries[low] = entries[high];
        entries[high] = entry;
      }
    }
    for (int start = 0; start < count; start += Batch.ROWS) {
      describe(start, Math.min(Batch.ROWS, count - start));
      sink.accept(rows);
    }
  }

  private int chooseEntries() {
    int count = 0;
    for (int entry = table.first(); entry < table.end(); entry = table.next(entry)) {
      entries[count] = entry;
      count += join.keeps(table.count(entry) < 0) ? 1 : 0;
    }
    return count;
  }

  private void describe(int start, int count) {
    for (int row = 0; row < count; row++) {
      table.describe((int) entries[start + row], rows, row);
      rows.count[row] &= ~ON_RIGHT;
    }
    rows.size = count;
  }
}
