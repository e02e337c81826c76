package bigcount.engine.merge;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.table.EntryColumns;
import bigcount.engine.table.HashedRows;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.SortedLoader;
import bigcount.engine.table.TextSieve;
import bigcount.engine.table.TextSorter;
import bigcount.engine.table.TextTable;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;

/** Adds up the rows of a text partition. The right side just marks, unless both are counted. */
final class TextAggregator {
  /** Slots at their emptiest, the four columns of a sort, and a share of the sieve. */
  private static final int BYTES_PER_ENTRY = 80;

  /** Set in the count of a key that the right side has too; counts never need the sign bit. */
  private static final long ON_RIGHT = Long.MIN_VALUE;

  private final Resources resources;
  private final Join join;
  private final KeyHasher hasher;
  private final TextSieve sieve;

  /** Null unless both sides are counted. */
  private final SideWeights sides;

  private final TextTable table = new TextTable();
  private final Batch rows = new Batch();
  private final int[] unusedHashes = new int[Batch.CAPACITY];

  /** Null unless rows have columns, which the sieve and sorted input know nothing of. */
  private EntryColumns columns;

  private TextSorter sorter;
  private long[] entries = new long[0];
  private int arenaSize;

  /** The last partition's share of distinct keys is the best guess at the next one's. */
  private double distinctShare;

  /** How many partitions ago one was found sorted. */
  private int sinceSorted;

  private boolean full;

  /** Up to this floor, the sieve drops too few rows to pay for itself. */
  private long uselessFloor = 1;

  TextAggregator(Resources resources, Join join, long seed) {
    this.resources = resources;
    this.join = join;
    hasher = new KeyHasher(seed);
    sieve = new TextSieve(hasher);
    sides = join == Join.EITHER ? new SideWeights() : null;
  }

  /** False, with nothing handed on, if the partition's distinct keys do not fit. */
  boolean aggregate(Partition partition, ChainReader reader, Order order, RowSink sink) {
    List<Chain> chains =
        sides == null ? partition.counts().left() : sides.start(partition.counts());
    List<Aggregate> aggregates = sides == null ? chains.get(0).aggregates() : SideWeights.COLUMNS;
    if (aggregates.contains(Aggregate.EACH)) {
      return lookUpEach(partition.counts(), reader, sink);
    }
    if (columns == null && !aggregates.isEmpty()) {
      columns = new EntryColumns(aggregates, table);
    }
    boolean onlyCounts = join == Join.ALL && columns == null;
    boolean sorted = onlyCounts && order != Order.ANY && loadSorted(chains, reader);
    if (!sorted) {
      load(chains, reader, onlyCounts || sides != null ? sink.floor() : 1);
    }
    if (full) {
      return false;
    }

    if (join != Join.ALL && sides == null) {
      table.seal(ON_RIGHT);
      reader.feed(
          new ChainReader.Walk(partition.counts().right()),
          batch -> table.addAll(batch, hasher.hashAll(batch)));
    }
    rows.bytes = table.arena();
    rows.weighted = true;
    if (join == Join.ALL && (order == Order.ANY || sorted && !order.isDescending())) {
      for (int entry = table.first(); entry < table.end(); emit(sink)) {
        entry = table.list(entry, rows, unusedHashes);
      }
    } else {
      emitChosen(order, sorted, sink);
    }
    return true;
  }

  /**
   * Hands on the left side's rows as they are, each with the count of its key: on the right side if
   * there is a join, where it may be 0, and else on the left.
   */
  private boolean lookUpEach(Counts counts, ChainReader reader, RowSink sink) {
    load(join == Join.ALL ? counts.left() : counts.right(), reader, 1);
    if (full) {
      return false;
    }
    int[] found = new int[Batch.CAPACITY];
    reader.feed(
        new ChainReader.Walk(counts.left()),
        batch -> {
          table.findAll(batch, hasher.hashAll(batch), found);
          for (int row = 0; row < batch.size; row++) {
            batch.count[row] = found[row] == TextTable.NO_ENTRY ? 0 : table.count(found[row]);
          }
          sink.accept(batch);
        });
    return true;
  }

  /** False unless the rows were written in key order. Failures make further tries rare. */
  private boolean loadSorted(List<Chain> chains, ChainReader reader) {
    if (Integer.bitCount(++sinceSorted) > 1) {
      return false;
    }
    prepareTable(chains, 0);
    SortedLoader loader = new SortedLoader(table);
    for (Chain chain : chains) {
      if (!full) {
        reader.feedInOrder(chain, batch -> full = full || !loader.add(batch));
      }
    }
    sinceSorted = full ? sinceSorted : 0;
    return !full;
  }

  private void load(List<Chain> chains, ChainReader reader, long floor) {
    long rowCount = Counts.rows(chains);
    prepareTable(chains, (long) (rowCount * distinctShare));

    ChainReader.Walk walk = new ChainReader.Walk(chains);
    KeySink counting =
        batch -> add(sides == null ? batch : sides.of(batch, reader.place().chain()), walk);
    if (floor <= uselessFloor || TextSieve.BYTES_PER_ROW * rowCount > resources.forSieve()) {
      reader.feed(walk, counting);
    } else {
      uselessFloor =
          sieve.pass(chains, (int) rowCount, reader, floor, counting) > rowCount / 8
              ? floor
              : uselessFloor;
    }
    distinctShare = Math.min(1, 1.125 * table.size() / Math.max(1, rowCount));
  }

  private void prepareTable(List<Chain> chains, long likelyEntries) {
    long bytes = Counts.bytes(chains) + Counts.rows(chains) * TextTable.ENTRY_OVERHEAD;
    if (bytes > arenaSize) {
      // With room to spare, so that the next partitions fit too.
      long most = columns == null ? resources.forKeys() : columns.arenaWithin(resources.forKeys());
      arenaSize = Sizes.clamp(Math.min(bytes + bytes / 4, most), 0, 1 << 30);
    }
    int mostEntries = Sizes.clamp(resources.forKeys() / BYTES_PER_ENTRY, 2, 1 << 26);
    table.reset(arenaSize, mostEntries, (int) Math.min(likelyEntries, mostEntries));
    if (columns != null) {
      columns.reset();
    }
    full = false;
  }

  private void add(Batch batch, ChainReader.Walk walk) {
    HashedRows left = hasher.hashAll(batch);
    table.addAll(batch, left);
    if (columns != null) {
      columns.add(batch);
    }
    if (!left.isEmpty()
        || columns != null && table.size() > 1 && columns.wideBytes() > resources.forSieve()) {
      full = true;
      walk.stop();
    }
  }

  private void emitChosen(Order order, boolean sorted, KeySink sink) {
    if (entries.length < table.size()) {
      entries = new long[table.size() + table.size() / 8];
    }
    int count = chooseEntries();
    if (order != Order.ANY && !sorted) {
      sorter = sorter == null ? new TextSorter() : sorter;
      sorter.sort(table, entries, count);
    }
    if (order.isDescending()) {
      LongArrays.reverse(entries, 0, count);
    }
    for (int start = 0; start < count; start += Batch.ROWS) {
      describe(start, Math.min(Batch.ROWS, count - start));
      emit(sink);
    }
  }

  private void emit(KeySink sink) {
    if (columns != null) {
      columns.describe(rows);
    }
    sink.accept(rows);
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
