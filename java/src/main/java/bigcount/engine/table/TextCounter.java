package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.countfile.StoredColumns;
import java.util.List;

/**
 * Spreads text keys over the partitions of a count file. A table that fits the processor's cache
 * first adds up the repeats. Once it is full, it goes on counting the keys that it has, since the
 * most frequent come early, for as long as that does better than filling it did.
 */
final class TextCounter {
  private static final int CACHED_ENTRIES = 40_000;
  private static final int USUAL_KEY = 33;
  private static final int CACHED_ARENA = CACHED_ENTRIES * (USUAL_KEY + TextTable.ENTRY_OVERHEAD);
  private static final int GROWTH = 8;
  private static final int LARGEST_QUEUES = 32 * Sizes.MB;

  private static final int FIRST_ARENA = 64 * Sizes.KB;
  private static final int LARGEST_BLOCK = 48 * Sizes.KB;

  /** Past this much on disk, a table as large as memory allows is worth its cache misses. */
  private static final long HEAVY_SPILL = Sizes.GB;

  /** A full table is kept, or bypassed, for at most this many rows an entry. */
  private static final int ROWS_PER_ENTRY = 64;

  /** How many rows show whether a full table still pays. */
  private static final int TRIAL_ROWS = 8192;

  /** With a smaller share of repeats, the table costs more than it saves. */
  private static final double FEW_REPEATS = 0.25;

  /**
   * While a table fills, so many keys repeat if there are some twenty times as many as it holds.
   */
  private static final double SOME_REPEATS = 0.025;

  private enum Phase {
    FILLING,
    FULL,
    BYPASSED
  }

  private final Counter owner;
  private final KeyHasher hasher;
  private final Partitioner partitioner;
  private final RawBlocks blocks;
  private final GroupTable table;
  private final ShortKeys shortKeys;
  private final Batch drained = new Batch();
  private final SortedRunCounter runs = new SortedRunCounter();

  /** Null unless rows have columns, which sorted runs know nothing of. */
  private final StoredColumns stored;

  /** Whether there are ranges of keys to find, which takes no hash. */
  private final boolean byRanges;

  /** Null if keys are stored as they come. */
  private final KeyEncoder encoder;

  /** False if a row has no more beside its key than a position, and so is cheap to store. */
  private final boolean holdsGroups;

  /** How many times larger than the cached size the table is. */
  private int growth = 1;

  /** The rows of the batch in hand that have not been counted yet. */
  private final HashedRows left = new HashedRows();

  private final int[] partitions = new int[Batch.CAPACITY];

  /** Null until a table of groups has outgrown the cache. */
  private HashQueues queues;

  private Phase phase = Phase.FILLING;

  /** The first table is small, so how it fares says nothing about the input. */
  private boolean refilled;

  /** The rows that went into the table or on trial, and how many of them had no entry. */
  private long rows;

  private long misses;
  private double repeatsWhileFilling;
  private long rowsUntilRefill;

  TextCounter(Counter owner, List<Aggregate> aggregates) {
    Partitioning partitioning = owner.partitioning;
    this.owner = owner;
    table = new GroupTable(aggregates);
    shortKeys = new ShortKeys(table);
    encoder = owner.encoder;
    boolean onePosition = aggregates.size() == 1 && aggregates.get(0).holdsPositions();
    holdsGroups =
        encoder != null && partitioning.isOrdered() || !aggregates.isEmpty() && !onePosition;
    stored = aggregates.isEmpty() ? null : new StoredColumns();
    owner.writer.carry(owner.type, aggregates);
    hasher = new KeyHasher(partitioning.seed());
    partitioner = new Partitioner(partitioning);
    byRanges = partitioning.isOrdered() && partitioning.count() > 1;
    int blockSize = Sizes.clamp(owner.memory / 3 / partitioning.count(), 256, LARGEST_BLOCK);
    blocks = new RawBlocks(owner.writer, owner.type, partitioning.count(), blockSize);

    resize(FIRST_ARENA, CACHED_ENTRIES, 0);
  }

  private void resize(long arenaBytes, long entries, int likelyEntries) {
    int mostEntries = Sizes.clamp(Math.min(entries, owner.memory / 256), 1, 1 << 24);
    int arena = Sizes.clamp(Math.min(arenaBytes, owner.memory / 4), 1, 1 << 30);
    table.reset(arena, mostEntries, Math.min(likelyEntries, mostEntries));
    shortKeys.clear();
  }

  void add(Batch batch) {
    left.select(batch);
    if (stored == null && encoder == null && byRanges && storeInOrder(batch)) {
      return;
    }

    if (phase == Phase.FILLING && growth == 1) {
      shortKeys.count(batch, left);
    }
    if (phase != Phase.BYPASSED || !byRanges && encoder == null) {
      hasher.hash(batch, left);
    }
    if (growth > 1 && phase == Phase.FILLING && !batch.weighted && !table.holdsTexts) {
      if (queues == null) {
        queues = new HashQueues(Sizes.clamp(owner.memory / 8, 1, LARGEST_QUEUES), this::addHashed);
      }
      queues.take(batch, left);
    }
    addLeft(batch);
    if (queues != null) {
      queues.drain(false);
    }
  }

  /** For rows whose hashes are known. */
  void addHashed(Batch batch, HashedRows chosen) {
    left.copy(chosen, batch.size);
    addLeft(batch);
  }

  private void addLeft(Batch batch) {
    rows += left.size;
    rowsUntilRefill -= left.size;
    if (phase == Phase.FILLING) {
      table.addAll(batch, left);
    } else if (phase == Phase.FULL) {
      table.countInHomeSlots(batch, left);
    }
    if (phase != Phase.BYPASSED) {
      table.accumulate(batch);
    }
    misses += left.size;
    store(batch);
    if (phase == Phase.FILLING ? misses > 0 : rows >= TRIAL_ROWS) {
      choosePhase();
    }
    if (table.bytesOutside() > owner.memory / (queues == null ? 4 : 8)) {
      refill();
    }
  }

  boolean isFull() {
    return phase != Phase.FILLING;
  }

  /** Sorted input stays sorted, which spares the merge its table and its sort. */
  private boolean storeInOrder(Batch batch) {
    if (!runs.gather(batch, left)) {
      return false;
    }
    Batch sorted = runs.keys;
    left.select(sorted);
    partitioner.placeAscending(sorted, left.rows, partitions);
    blocks.addTexts(sorted, left.rows, partitions, left.size);
    return true;
  }

  private void choosePhase() {
    double repeats = 1 - (double) misses / rows;
    if (phase == Phase.FILLING && refilled) {
      repeatsWhileFilling = repeats - (double) table.size() / rows;
      rowsUntilRefill = (long) ROWS_PER_ENTRY * table.size();
      phase = Phase.FULL;
      if (isWorthGrowing()) {
        growth *= GROWTH;
        refill();
      }
    } else if (rowsUntilRefill <= 0) {
      refill();
    } else if (phase == Phase.FULL && Math.max(repeats, repeatsWhileFilling) < FEW_REPEATS) {
      phase = Phase.BYPASSED;
    } else if (phase == Phase.FULL && repeats < repeatsWhileFilling * 3 / 4) {
      refill();
    }
    rows = 0;
    misses = 0;
  }

  /** Groups cost more to store than bare keys, so their table grows if some of them repeat. */
  private boolean isWorthGrowing() {
    return holdsGroups
        && repeatsWhileFilling > SOME_REPEATS
        && (long) growth * CACHED_ARENA < owner.memory / 4;
  }

  private void refill() {
    drainTable();
    if (owner.writer.size() > HEAVY_SPILL) {
      resize(owner.memory, owner.memory, table.size());
    } else {
      long entries = (long) growth * CACHED_ENTRIES;
      resize(entries * (USUAL_KEY + table.entryOverhead()), entries, table.size());
    }
    refilled = true;
    phase = Phase.FILLING;
  }

  private void drainTable() {
    drained.bytes = table.arena();
    drained.weighted = true;
    for (int entry = table.first(); entry < table.end(); ) {
      entry = table.list(entry, drained, left.hashes);
      table.hand(drained, left.hashes, this::storeAll);
    }
  }

  private void storeAll(Batch batch) {
    left.select(batch);
    store(batch);
  }

  private void store(Batch given) {
    Batch batch = encoder == null ? given : encoder.encode(given, left.rows, left.size);
    partitioner.place(
        batch, left.rows, encoder == null ? left.hashes : null, left.size, partitions);
    Batch whole = stored == null ? batch : stored.attach(batch, left.rows, left.size);
    blocks.addTexts(whole, left.rows, partitions, left.size);
  }

  void finish() {
    if (queues != null) {
      queues.drain(true);
    }
    drainTable();
    blocks.flush();
  }
}
