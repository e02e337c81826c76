package bigcount.engine.merge;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Vector;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.GroupTable;
import bigcount.engine.table.HashedRows;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.SortedLoader;
import bigcount.engine.table.TextSieve;
import bigcount.engine.table.TextSorter;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds up the rows of a text partition. The right side just marks, unless both are counted. */
final class TextAggregator {
  /** Slots at their emptiest, the four columns of a sort, and a share of the sieve. */
  private static final int BYTES_PER_ENTRY = 80;

  /** Set in the count of a key that the right side has too; counts never need the sign bit. */
  private static final long ON_RIGHT = Long.MIN_VALUE;

  private static final int SHORTEST_SPILLED_LIST = 16 * Sizes.KB;

  private final Resources resources;
  private final Join join;
  private final KeyHasher hasher;
  private final TextSieve sieve;

  private final Batch rows = new Batch();
  private final int[] unusedHashes = new int[Batch.CAPACITY];

  private final Vector countsAsSums = new Vector();

  /** Made for the first partition, whose columns all others have too. */
  private GroupTable table;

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
  }

  /** False, with nothing handed on, if the partition's distinct keys do not fit. */
  boolean aggregate(Partition partition, ChainReader reader, Order order, RowSink sink) {
    boolean bothSides = join == Join.EITHER;
    List<Chain> chains = bothSides ? partition.counts().all() : partition.counts().left();
    List<Aggregate> aggregates = bothSides ? Aggregate.SIDES : chains.get(0).aggregates;
    table = table != null ? table : new GroupTable(aggregates);
    // The sieve and sorted input know nothing of columns.
    boolean onlyCounts = join == Join.ALL && aggregates.isEmpty();
    boolean sorted = onlyCounts && order != Order.ANY && loadSorted(chains, reader);
    if (!sorted) {
      load(chains, partition.counts().right(), reader, onlyCounts || bothSides ? sink.floor() : 1);
    }
    if (full) {
      return false;
    }
    if (join != Join.ALL && !bothSides) {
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

  private void load(List<Chain> chains, List<Chain> right, ChainReader reader, long floor) {
    long rowCount = Counts.rows(chains);
    prepareTable(chains, (long) (rowCount * distinctShare));

    ChainReader.Walk walk = new ChainReader.Walk(chains);
    Set<Chain> onRight = new HashSet<>(right);
    KeySink counting = batch -> add(batch, onRight.contains(reader.place().chain()) ? 1 : 0, walk);
    if (floor <= uselessFloor || TextSieve.BYTES_PER_ROW * rowCount > resources.forSieve()) {
      reader.feed(walk, counting);
    } else if (sieve.pass(chains, (int) rowCount, reader, floor, counting) > rowCount / 8) {
      uselessFloor = floor;
    }
    distinctShare = Math.min(1, 1.125 * table.size() / Math.max(1, rowCount));
  }

  private void prepareTable(List<Chain> chains, long likelyEntries) {
    long bytes = Counts.bytes(chains) + Counts.rows(chains) * table.entryOverhead();
    if (bytes > arenaSize) {
      // With room to spare, so that the next partitions fit too.
      arenaSize = Sizes.clamp(Math.min(bytes + bytes / 4, resources.forKeys()), 0, 1 << 30);
    }
    int mostEntries = Sizes.clamp(resources.forKeys() / BYTES_PER_ENTRY, 2, 1 << 26);
    table.reset(arenaSize, mostEntries, (int) Math.min(likelyEntries, mostEntries));

    full = false;
  }

  private void add(Batch batch, int side, ChainReader.Walk walk) {
    HashedRows left = hasher.hashAll(batch);
    table.addAll(batch, left);
    if (join == Join.EITHER) {
      table.accumulate(side, batch.weights(countsAsSums), batch.size);
    } else {
      table.accumulate(batch);
    }
    if (!left.isEmpty() || !statesFit()) {
      full = true;
      walk.stop();
    }
  }

  /** Cutting a partition does not divide a group, so the lists of a few large ones go to disk. */
  private boolean statesFit() {
    long room = resources.forKeys() / 2;
    if (table.bytesOutside() > room && table.size() <= 1 + room / SHORTEST_SPILLED_LIST) {
      table.spillLists(resources.scratch());
    }
    return table.bytesOutside() <= room || table.size() == 1;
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
    table.emit(rows);
    for (int side = 0; join == Join.EITHER && side < rows.columns.length; side++) {
      long[] weights = rows.columns[side].values;
      for (int row = 0; row < rows.size; row++) {
        weights[row] = weights[row] == ExactSum.ABSENT ? 0 : weights[row];
      }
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
