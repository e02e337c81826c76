package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Counts text keys by open addressing, within fixed limits. A slot holds 32 bits of the key's hash
 * and the place of its entry in an arena; an entry is a count, a length, that hash, and the key.
 */
public final class TextTable {
  /** The arena bytes that an entry takes beside its key. */
  public static final int ENTRY_OVERHEAD = 16;

  /** So that no used slot is zero. */
  private static final int FIRST_ENTRY = 8;

  private static final int FEWEST_SLOTS = 1024;

  /** Up to this many slots stay in the nearest caches, and are kept mostly empty. */
  private static final int CACHED_SLOTS = 1 << 14;

  private byte[] arena = new byte[0];
  private long[] slots = new long[FEWEST_SLOTS];
  private int mask = FEWEST_SLOTS - 1;
  private int arenaLimit;
  private int entryLimit;
  private int used = FIRST_ENTRY;
  private int size;

  /** The size at which the table must grow, or is full. */
  private int sizeLimit;

  /** Keeps the compiler from dropping the loads of {@link #prefetch}. */
  private long prefetched;

  /** Empties the table and sets its limits. It starts with slots for {@code likelyEntries}. */
  public void reset(int arenaBytes, int mostEntries, int likelyEntries) {
    int needed = FIRST_ENTRY + arenaBytes + Words.SLACK;
    if (arena.length < needed) {
      // Dropped first, so that the old and the new never have to fit together.
      arena = null;
      arena = new byte[needed];
    }
    arenaLimit = FIRST_ENTRY + arenaBytes;
    entryLimit = mostEntries;
    int count =
        Math.max(FEWEST_SLOTS, Integer.highestOneBit(Math.max(1, 2 * likelyEntries - 1)) * 2);
    if (slots.length < count) {
      slots = new long[count];
    }
    Arrays.fill(slots, 0, count, 0);
    useSlots(count);
    used = FIRST_ENTRY;
    size = 0;
  }

  private void useSlots(int count) {
    mask = count - 1;
    sizeLimit = Math.min(entryLimit, count <= CACHED_SLOTS ? count / 8 : count / 2);
  }

  public int size() {
    return size;
  }

  public byte[] arena() {
    return arena;
  }

  /**
   * Adds the text rows from {@code firstRow} on; returns the first that did not fit, or the end.
   */
  public int addAll(Batch batch, int[] hashes, int firstRow) {
    prefetch(hashes, firstRow, batch.size);
    int row = addWhileThereIsRoom(batch, hashes, firstRow);
    while (row < batch.size && size >= sizeLimit && size < entryLimit) {
      grow();
      row = addWhileThereIsRoom(batch, hashes, row);
    }
    return row;
  }

  /** Loads the rows' slots and entries with no branch between them, so the cache misses overlap. */
  public void prefetch(int[] hashes, int from, int to) {
    if (mask < CACHED_SLOTS) {
      return;
    }
    long sum = 0;
    for (int row = from; row < to; row++) {
      long held = slots[hashes[row] & mask];
      // All ones if the hashes are the same; otherwise the arena's first line stands in.
      int same = (int) (((held >>> 32 ^ hashes[row] & 0xFFFFFFFFL) - 1) >> 63);
      sum += arena[((int) held & same) + ENTRY_OVERHEAD];
    }
    prefetched += sum;
  }

  private int addWhileThereIsRoom(Batch batch, int[] hashes, int firstRow) {
    byte[] bytes = batch.bytes;
    for (int row = firstRow; row < batch.size; row++) {
      if (batch.kind[row] != Batch.TEXT) {
        continue;
      }
      int from = batch.from[row];
      int length = batch.to[row] - from;
      int slot = probe(bytes, from, length, hashes[row]);
      int entry = (int) slots[slot];
      long count = batch.countOf(row);
      if (entry != 0) {
        count += count(entry);
      } else if (size >= sizeLimit || length > arenaLimit - used - ENTRY_OVERHEAD) {
        return row;
      } else {
        entry = insert(slot, bytes, from, length, (long) hashes[row] << 32);
      }
      setCount(entry, count);
    }
    return batch.size;
  }

  private int insert(int slot, byte[] key, int from, int length, long tag) {
    int entry = used;
    slots[slot] = tag | entry;
    Words.put(arena, entry + 8, tag | length);
    Words.copy(key, from, arena, entry + ENTRY_OVERHEAD, length);
    used += ENTRY_OVERHEAD + length;
    size++;
    return entry;
  }

  /** The key's entry, or 0. */
  public int find(byte[] key, int from, int length, int hash) {
    return (int) slots[probe(key, from, length, hash)];
  }

  /** The key's slot, or the free one where it belongs. */
  private int probe(byte[] key, int from, int length, int hash) {
    for (int slot = hash & mask; ; slot = slot + 1 & mask) {
      long held = slots[slot];
      int entry = (int) held;
      if (held == 0
          || (int) (held >> 32) == hash
              && length(entry) == length
              && Words.same(arena, entry + ENTRY_OVERHEAD, key, from, length)) {
        return slot;
      }
    }
  }

  private void grow() {
    int count = 2 * (mask + 1);
    if (slots.length < count) {
      slots = null;
      slots = new long[count];
    } else {
      Arrays.fill(slots, 0, count, 0);
    }
    useSlots(count);
    for (int entry = first(); entry < end(); entry = next(entry)) {
      place(entry);
    }
  }

  private void place(int entry) {
    int slot = hash(entry) & mask;
    while (slots[slot] != 0) {
      slot = slot + 1 & mask;
    }
    slots[slot] = (long) hash(entry) << 32 | entry;
  }

  /** With {@link #next} and {@link #end}, walks the entries in the order of their arrival. */
  public int first() {
    return FIRST_ENTRY;
  }

  public int next(int entry) {
    return entry + ENTRY_OVERHEAD + length(entry);
  }

  public int end() {
    return used;
  }

  /** Fills the batch and the hashes with entries from this one on; returns the next entry. */
  public int list(int firstEntry, Batch batch, int[] hashes) {
    int entry = firstEntry;
    int row = 0;
    for (; row < Batch.ROWS && entry < used; row++) {
      hashes[row] = hash(entry);
      entry = describe(entry, batch, row);
    }
    batch.size = row;
    return entry;
  }

  /** Makes an entry a row of the batch, and returns the next entry. */
  public int describe(int entry, Batch batch, int row) {
    int next = next(entry);
    batch.kind[row] = Batch.TEXT;
    batch.from[row] = entry + ENTRY_OVERHEAD;
    batch.to[row] = next;
    batch.count[row] = count(entry);
    return next;
  }

  public int length(int entry) {
    return (int) Words.get(arena, entry + 8);
  }

  private int hash(int entry) {
    return (int) (Words.get(arena, entry + 8) >> 32);
  }

  public long count(int entry) {
    return Words.get(arena, entry);
  }

  public void setCount(int entry, long count) {
    Words.put(arena, entry, count);
  }
}
