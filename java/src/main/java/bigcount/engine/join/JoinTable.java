package bigcount.engine.join;

import bigcount.base.Batch;
import bigcount.engine.table.KeyHasher;
import java.util.Arrays;

/**
 * Finds B's {@link Matches} by their keys. One thread fills it, with cells or only with counts, and
 * then any may look keys up.
 */
final class JoinTable {
  /** An entry's header, and its slots at their emptiest. */
  private static final int BYTES_PER_KEY = Matches.HEADER + 32;

  /** Up to this many slots stay in the nearest caches, and are kept mostly empty. */
  private static final int CACHED_SLOTS = 1 << 14;

  final Matches matches = new Matches();

  private final long seed;
  private final Finder filler;

  /** A key's hash in the high half, and its list in the low. */
  private long[] slots = new long[1];

  private int mask;
  private int keys;

  JoinTable(long seed) {
    this.seed = seed;
    filler = new Finder();
  }

  /** The memory that so many rows of so many bytes take at most. */
  static long cost(long bytes, long rows) {
    return bytes + rows * BYTES_PER_KEY;
  }

  long cost() {
    return matches.size() + (long) keys * (BYTES_PER_KEY - Matches.HEADER);
  }

  void clear(int likelyKeys) {
    matches.clear(0);
    keys = 0;
    mask = slotsFor(likelyKeys) - 1;
    if (slots.length <= mask) {
      slots = new long[mask + 1];
    } else {
      Arrays.fill(slots, 0, mask + 1, 0);
    }
  }

  private static int slotsFor(int keys) {
    int least = Integer.highestOneBit(keys | 1);
    return Math.max(4 * least, Math.min(16 * least, CACHED_SLOTS));
  }

  private void makeRoom(int moreKeys) {
    if (slotsFor(keys + moreKeys) > mask + 1) {
      long[] old = slots;
      int count = mask + 1;
      slots = new long[slotsFor(keys + moreKeys)];
      mask = slots.length - 1;
      for (int index = 0; index < count; index++) {
        int slot = (int) (old[index] >> 32) & mask;
        while (old[index] != 0 && slots[slot] != 0) {
          slot = slot + 1 & mask;
        }
        slots[slot] |= old[index];
      }
    }
  }

  /** Gets ready for a batch whose rows are then added one by one. */
  void start(Batch batch) {
    makeRoom(batch.size);
    filler.hash(batch);
  }

  /** Adds a row that has a key, with its cells. */
  void add(Batch batch, int row, byte[] cells, int from, int to) {
    int slot = probe(batch, row, filler.hashes[row]);
    int list = (int) slots[slot];
    int keyLength = list == Matches.NONE ? batch.length(row) : 0;
    int entry = matches.add(batch.bytes, batch.from[row], keyLength, cells, from, to - from);
    slots[slot] = (long) filler.hashes[row] << 32 | matches.link(list, entry);
    keys += list == Matches.NONE ? 1 : 0;
  }

  /** Counts the keys of a batch. */
  void count(Batch batch) {
    start(batch);
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        int slot = probe(batch, row, filler.hashes[row]);
        if (slots[slot] == 0) {
          add(batch, row, batch.bytes, 0, 0);
        }
        matches.addToCount((int) slots[slot], batch.countOf(row));
      }
    }
  }

  /** The slot of a row's key, or the free one where it belongs. */
  private int probe(Batch batch, int row, int hash) {
    for (int slot = hash & mask; ; slot = slot + 1 & mask) {
      long held = slots[slot];
      if (held == 0
          || (int) (held >> 32) == hash
              && matches.hasKey((int) held, batch.bytes, batch.from[row], batch.length(row))) {
        return slot;
      }
    }
  }

  /** What one thread needs to look keys up. */
  final class Finder {
    private final KeyHasher hasher = new KeyHasher(seed);

    private final int[] found = new int[Batch.CAPACITY];
    private int[] hashes;

    /** Keeps the compiler from dropping the loads that only fill the cache. */
    private int prefetched;

    /** The list of each row's key, or {@link Matches#NONE}, until the next call. */
    int[] findAll(Batch batch) {
      hash(batch);
      for (int row = 0; row < batch.size; row++) {
        boolean absent = slots[hashes[row] & mask] == 0 || batch.kind[row] == Batch.NONE;
        found[row] = absent ? Matches.NONE : (int) slots[probe(batch, row, hashes[row])];
      }
      return found;
    }

    private void hash(Batch batch) {
      hashes = hasher.hashAll(batch).hashes;
      if (mask >= CACHED_SLOTS) {
        prefetch(batch.size);
      }
    }

    /** Loads what each home slot leads to, with no branch, so that the cache misses overlap. */
    private void prefetch(int rows) {
      for (int row = 0; row < rows; row++) {
        long held = slots[hashes[row] & mask];
        found[row] = (int) (held & (held >>> 32 ^ hashes[row] & 0xFFFFFFFFL) - 1 >> 63);
      }
      prefetched += matches.prefetch(found, 0, rows);
    }
  }
}
