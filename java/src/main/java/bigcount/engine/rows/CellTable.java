package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.engine.table.KeyHasher;
import java.util.Arrays;

/**
 * Records of B in memory, as {@link KeyedRecords} of their cells, found by their keys. One thread
 * fills and indexes it, and then any may look keys up.
 */
final class CellTable {
  /** No record, or no further one with the same key. */
  static final int NONE = -1;

  /** A record's link and hash, and its slots at their emptiest. */
  private static final int BYTES_PER_RECORD = 44;

  final ByteBuilder arena = new ByteBuilder(0);
  final KeyedRecords stored = new KeyedRecords();
  private final long seed;
  private int size;

  /** A key's hash in the high half, and in the low the number of its first record, plus one. */
  private long[] slots = new long[0];

  private int mask;

  /** For each record: its entry in the high half, and in the low the next record with its key. */
  private long[] links = new long[0];

  private int[] hashes = new int[0];

  CellTable(long seed) {
    this.seed = seed;
  }

  /** The memory that so many records of so many bytes take. */
  static long cost(long bytes, long records) {
    return bytes + records * BYTES_PER_RECORD;
  }

  long cost() {
    return cost(arena.size(), size);
  }

  /** Says that so many more entries have been put in the arena. */
  void added(int records) {
    size += records;
  }

  int size() {
    return size;
  }

  void clear() {
    arena.resize(0);
    size = 0;
  }

  /** Call once the records are all there. */
  void index() {
    mask = Integer.highestOneBit(Math.max(1, size)) * 4 - 1;
    if (slots.length <= mask) {
      slots = null;
      slots = new long[mask + 1];
    } else {
      Arrays.fill(slots, 0, mask + 1, 0);
    }
    if (links.length <= size) {
      links = new long[size + size / 8 + 1];
      hashes = new int[links.length];
    }

    stored.bytes = arena.array();
    KeyHasher hasher = new KeyHasher(seed);
    int[] listed = {0};
    stored.feed(0, arena.size(), new KeyedRecords.Entries(), batch -> list(batch, hasher, listed));
    // Each record goes in front of the later ones, so that a key's records keep their order.
    for (int record = size - 1; record >= 0; record--) {
      insert(record);
    }
  }

  private void list(Batch batch, KeyHasher hasher, int[] listed) {
    for (int row = 0, record = listed[0]; row < batch.size; row++, record++) {
      links[record] = (long) batch.recordStart[row] << 32;
      hashes[record] = hasher.hashOf(batch, row);
    }
    listed[0] += batch.size;
  }

  private void insert(int record) {
    int hash = hashes[record];
    int slot = hash & mask;
    if (slots[slot] != 0) {
      int entry = entry(record);
      slot = probe(stored.bytes, stored.keyStart(entry), stored.keyLength(entry), hash);
    }
    links[record] |= (int) slots[slot] - 1 & 0xFFFFFFFFL;
    slots[slot] = (long) hash << 32 | record + 1;
  }

  /** The key's slot, or the free one where it belongs. */
  private int probe(byte[] key, int from, int length, int hash) {
    for (int slot = hash & mask; ; slot = slot + 1 & mask) {
      long held = slots[slot];
      if (held == 0 || (int) (held >> 32) == hash && hasKey((int) held - 1, key, from, length)) {
        return slot;
      }
    }
  }

  private boolean hasKey(int record, byte[] key, int from, int length) {
    int entry = entry(record);
    return stored.keyLength(entry) == length
        && Words.same(stored.bytes, stored.keyStart(entry), key, from, length);
  }

  /** What one thread needs to look keys up. */
  final class Finder {
    /** For each row of the last batch, the first record with its key, or {@link #NONE}. */
    final int[] found = new int[Batch.CAPACITY];

    private final KeyHasher hasher = new KeyHasher(seed);
    private final int[] rowHashes = new int[Batch.CAPACITY];

    /** Keeps the compiler from dropping the loads of {@link #prefetch}. */
    private int prefetched;

    void findAll(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        rowHashes[row] = batch.kind[row] == Batch.NONE ? 0 : hasher.hashOf(batch, row);
      }
      prefetch(batch.size);
      for (int row = 0; row < batch.size; row++) {
        found[row] =
            batch.kind[row] == Batch.NONE
                ? NONE
                : (int)
                        slots[
                            probe(batch.bytes, batch.from[row], batch.length(row), rowHashes[row])]
                    - 1;
      }
    }

    /** Loads what each home slot leads to, with no branch, so that the cache misses overlap. */
    private void prefetch(int rows) {
      for (int row = 0; row < rows; row++) {
        long held = slots[rowHashes[row] & mask];
        long agrees = ((held >>> 32 ^ rowHashes[row] & 0xFFFFFFFFL) - 1) >> 63;
        found[row] = Math.max(0, (int) (held & agrees) - 1);
      }
      for (int row = 0; row < rows; row++) {
        found[row] = entry(found[row]);
      }
      prefetched += stored.prefetch(found, 0, rows);
    }
  }

  /** The record's place among {@link #stored}. */
  int entry(int record) {
    return (int) (links[record] >> 32);
  }

  /** The next record with the same key, or {@link #NONE}. */
  int next(int record) {
    return (int) links[record];
  }
}
