package bigcount.table;

import bigcount.base.Batch;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Counts text keys by open addressing, within fixed limits. A slot holds 32 bits of the key's hash
 * and the place of its entry in an arena; an entry is a count, a length, and the key's bytes.
 */
public final class TextTable {
  /** The arena bytes that an entry takes beside its key. */
  public static final int ENTRY_OVERHEAD = 12;

  /** So that no used slot is zero. */
  private static final int FIRST_ENTRY = 4;

  private static final int FEWEST_SLOTS = 64;

  private byte[] arena = new byte[0];
  private long[] slots = new long[FEWEST_SLOTS];
  private int mask = FEWEST_SLOTS - 1;
  private int arenaLimit;
  private int entryLimit;
  private int used = FIRST_ENTRY;
  private int size;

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
    mask = count - 1;
    clear();
  }

  public void clear() {
    Arrays.fill(slots, 0, mask + 1, 0);
    used = FIRST_ENTRY;
    size = 0;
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
    byte[] bytes = batch.bytes;
    for (int row = firstRow; row < batch.size; row++) {
      int from = batch.from[row];
      if (batch.kind[row] == Batch.TEXT
          && !add(bytes, from, batch.to[row] - from, hashes[row], batch.countOf(row))) {
        return row;
      }
    }
    return batch.size;
  }

  private boolean add(byte[] key, int from, int length, int hash, long count) {
    int slot = probe(key, from, length, hash);
    int entry = (int) slots[slot];
    if (entry != 0) {
      setCount(entry, count(entry) + count);
      return true;
    }
    if (size == entryLimit || length > arenaLimit - used - ENTRY_OVERHEAD) {
      return false;
    }
    slots[slot] = (long) hash << 32 | used;
    Words.put(arena, used, count);
    Words.put(arena, used + 8, length);
    Words.copy(key, from, arena, used + ENTRY_OVERHEAD, length);
    used += ENTRY_OVERHEAD + length;
    if (2 * ++size > mask + 1) {
      grow();
    }
    return true;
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
    long[] old = slots;
    int oldCount = mask + 1;
    slots = new long[2 * oldCount];
    mask = slots.length - 1;
    for (int index = 0; index < oldCount; index++) {
      if (old[index] != 0) {
        int slot = (int) (old[index] >> 32) & mask;
        while (slots[slot] != 0) {
          slot = slot + 1 & mask;
        }
        slots[slot] = old[index];
      }
    }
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

  public int length(int entry) {
    return (int) Words.get(arena, entry + 8);
  }

  public long count(int entry) {
    return Words.get(arena, entry);
  }

  public void setCount(int entry, long count) {
    Words.put(arena, entry, count);
  }
}
