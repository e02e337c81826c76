package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Counts a small table's short keys, such as codes, levels and names, in half of the table's own
 * time. A key is two words here, and has only one slot. If an earlier key has taken that, it is
 * left to the table, so keys that are made to collide cost little more than others.
 */
final class ShortKeys {
  /** The last byte of the two words is the length. */
  private static final int LONGEST = 15;

  private static final int SLOT_BITS = 13;
  private static final int MOST_KEYS = 1 << SLOT_BITS - 2;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;
  private static final long OTHER_SPREAD = 0xD1342543DE82EF95L;

  private final TextTable table;

  /** A slot is the key's two words and its entry, which mostly share a cache line. */
  private final long[] slots = new long[3 << SLOT_BITS];

  /** The first entry that has not been offered a slot, and how many have got one. */
  private int next;

  private int held;

  ShortKeys(TextTable table) {
    this.table = table;
  }

  /** To be called whenever the table has been emptied. */
  void clear() {
    Arrays.fill(slots, 0, held == 0 ? 0 : slots.length, 0);
    next = table.first();
    held = 0;
  }

  /** Counts the rows whose keys it knows, and leaves the others. */
  void count(Batch batch, HashedRows chosen) {
    if (table.size() <= MOST_KEYS && !batch.weighted) {
      learnNewKeys();
      if (held > table.size() / 2) {
        countKnown(batch, chosen);
      }
    }
  }

  private void learnNewKeys() {
    for (; next < table.end(); next = table.next(next)) {
      int length = table.keyLength(next);
      long low = low(table.arena(), table.keyStart(next), length);
      long high = high(table.arena(), table.keyStart(next), length);
      int slot = slot(low, high);
      if (length <= LONGEST && slots[slot + 2] == TextTable.NO_ENTRY) {
        slots[slot] = low;
        slots[slot + 1] = high;
        slots[slot + 2] = next;
        held++;
      }
    }
  }

  private void countKnown(Batch batch, HashedRows chosen) {
    byte[] bytes = batch.bytes;
    byte[] arena = table.arena();
    long[] known = slots;
    int[] counted = table.countedEntries;
    int left = 0;
    for (int row = 0, size = batch.size; row < size; row++) {
      if (batch.kind[row] != Batch.TEXT) {
        continue;
      }
      int from = batch.from[row];
      int length = batch.to[row] - from;
      long low = low(bytes, from, length);
      long high = high(bytes, from, length);
      int slot = slot(low, high);
      if ((known[slot] ^ low | known[slot + 1] ^ high | length & ~LONGEST) == 0) {
        int entry = (int) known[slot + 2];
        counted[row] = entry;
        Words.put(arena, entry, Words.get(arena, entry) + 1);
      } else {
        chosen.rows[left++] = row;
      }
    }
    chosen.size = left;
  }

  private static long low(byte[] bytes, int from, int length) {
    return Words.get(bytes, from) & Words.lowMask(length);
  }

  private static long high(byte[] bytes, int from, int length) {
    return (Words.get(bytes, from + 8) & Words.highMask(length)) << 8 | length + 1;
  }

  private static int slot(long low, long high) {
    return 3 * (int) (low * SPREAD + high * OTHER_SPREAD >>> Long.SIZE - SLOT_BITS);
  }
}
