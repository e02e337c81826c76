package bigcount.counting;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Words;

/**
 * Takes the most frequent short keys out of each batch, more cheaply than a table. A slot holds its
 * key as two longs and a key has only one slot, so there is no search and no branch on a hit. Keys
 * that find their slot taken go the usual way, and from time to time the least used make room.
 */
final class ShortKeyCache {
  /** The sixteenth byte holds the length. */
  private static final int LONGEST_KEY = 15;

  private static final long LENGTH_BIAS = 127 - LONGEST_KEY;
  private static final int MOST_SLOTS = 1 << 14;

  /** A slot is the key's two words, its count, and its count at the last sweep. */
  private static final int SLOT = 4;

  private static final int ROWS_PER_SLOT_AND_SWEEP = 16;

  /** With a smaller share of hits, the cache rests for so many sweeps. */
  private static final double FEW_HITS = 0.25;

  private static final int RESTING_SWEEPS = 32;

  private final int slotCount;
  private final KeySink evicted;
  private final Batch leaving = new Batch();
  private final long[] lows = new long[Batch.CAPACITY];
  private final long[] highs = new long[Batch.CAPACITY];
  private final int[] homes = new int[Batch.CAPACITY];
  private long[] slots;
  private long rowsToRest;
  private long rows;
  private long misses;

  ShortKeyCache(long memory, KeySink evicted) {
    this.evicted = evicted;
    slotCount = Integer.highestOneBit(Sizes.clamp(memory / 512, 2, MOST_SLOTS));
    // A small input is done before the cache could pay.
    rowsToRest = slotCount;
  }

  /** Takes out the rows that it counts. */
  void absorb(Batch batch, HashedRows chosen) {
    if (rowsToRest > 0) {
      rowsToRest -= chosen.size;
      return;
    }
    if (slots == null) {
      slots = new long[SLOT * slotCount];
      leaving.bytes = new byte[16 * Batch.ROWS + Words.SLACK];
    }
    rows += chosen.size;
    load(batch, chosen.rows, chosen.size);
    chosen.size = count(batch, chosen.rows, chosen.size);
    misses += chosen.size;
  }

  private void load(Batch batch, int[] chosen, int size) {
    byte[] bytes = batch.bytes;
    for (int index = 0; index < size; index++) {
      int from = batch.from[chosen[index]];
      int length = Math.min(batch.to[chosen[index]] - from, LONGEST_KEY + 1);
      long low = Words.get(bytes, from) & Words.lowMask(length);
      // Never zero, and negative for a longer key.
      long high = Words.get(bytes, from + 8) & Words.highMask(length) | length + LENGTH_BIAS << 56;
      lows[index] = low;
      highs[index] = high;
      homes[index] = (int) ((low ^ high * 0xD1342543DE82EF95L) * 0x9E3779B97F4A7C15L >>> 46) * SLOT;
    }
  }

  private int count(Batch batch, int[] chosen, int size) {
    long[] cache = slots;
    int mask = cache.length - 1;
    for (int index = 0; index < size; index++) {
      int row = chosen[index];
      int slot = homes[index];
      long high = highs[index];
      if ((cache[slot + 1 & mask] | high >> 63) == 0) {
        cache[slot & mask] = lows[index];
        cache[slot + 1 & mask] = high;
      }
      long difference = cache[slot & mask] ^ lows[index] | cache[slot + 1 & mask] ^ high;
      long miss = (difference | -difference) >>> 63;
      cache[slot + 2 & mask] += batch.countOf(row) & miss - 1;
      homes[index] = (int) miss;
    }
    int left = 0;
    for (int index = 0; index < size; index++) {
      chosen[left] = chosen[index];
      left += homes[index];
    }
    return left;
  }

  /** Call between batches, since keys may leave. */
  void sweepIfDue() {
    if (rows >= (long) ROWS_PER_SLOT_AND_SWEEP * slotCount) {
      rowsToRest = rows - misses < rows * FEW_HITS ? RESTING_SWEEPS * rows : 0;
      evict(misses / slotCount / 2);
      rows = 0;
      misses = 0;
    }
  }

  void drain() {
    if (slots != null) {
      evict(Long.MAX_VALUE);
    }
  }

  /** Hands on the keys that were counted at most so often since the last sweep. */
  private void evict(long fewHits) {
    for (int slot = 0; slot < slots.length; slot += SLOT) {
      long count = slots[slot + 2];
      if (count > 0 && count - slots[slot + 3] <= fewHits) {
        int at = 16 * leaving.size;
        Words.put(leaving.bytes, at, slots[slot]);
        Words.put(leaving.bytes, at + 8, slots[slot + 1]);
        leaving.addText(at, at + (int) ((slots[slot + 1] >>> 56) - LENGTH_BIAS), count, evicted);
        slots[slot + 1] = 0;
        slots[slot + 2] = 0;
      }
      slots[slot + 3] = slots[slot + 2];
    }
    leaving.flushTo(evicted);
  }
}
