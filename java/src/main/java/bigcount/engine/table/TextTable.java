package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Counts text keys by open addressing, within fixed limits. An entry in the arena is a count, a
 * length, a hash and the key. A slot holds the entry's place, and in its spare bits the top of the
 * hash.
 *
 * <p>A batch goes through in steps. The first tries only each key's home slot and has no branch on
 * the data, so its cache misses overlap, and the later steps can predict theirs.
 */
public class TextTable implements StoredKeys {
  /** The most arena bytes that an entry takes beside its key. */
  public static final int ENTRY_OVERHEAD = 23;

  /** Where the key starts in an entry. */
  static final int KEY = 16;

  public static final int NO_ENTRY = 0;

  /** Entries start at multiples of 8, and none at 0, so that no used slot is zero. */
  private static final int ALIGNMENT_BITS = 3;

  private static final int FIRST_ENTRY = 1 << ALIGNMENT_BITS;
  private static final int FEWEST_SLOTS = 1024;

  /**
   * How much of a hash a slot holds. With more, two keys would share it so rarely that the compiler
   * left that case out, and had to start again when it came.
   */
  private static final int MOST_TAG_BITS = 7;

  /** Up to this many slots stay in the nearest caches, and are kept mostly empty. */
  private static final int CACHED_SLOTS = 1 << 16;

  /** The rows whose home slots may be their own, and the entries that those slots point at. */
  private final int[] candidates = new int[Batch.CAPACITY];

  private final int[] places = new int[Batch.CAPACITY];

  /**
   * By row, the entry in which it was counted. Whoever reads one sets it back to {@link #NO_ENTRY}.
   */
  final int[] countedEntries = new int[Batch.CAPACITY];

  /** Keeps the compiler from dropping the loads of {@link #prefetch}. */
  private int prefetched;

  private final int stateBytes;
  private byte[] arena = new byte[0];
  private int[] slots = new int[FEWEST_SLOTS];
  private int mask = FEWEST_SLOTS - 1;

  /** The bits of a slot that hold the place. */
  private int placeMask;

  private int arenaLimit;
  private int entryLimit;
  private int used;
  private int size;

  /** The size at which the table must grow, or is full. */
  private int sizeLimit;

  /** Set in each count that is added to. */
  private long mark;

  /** Leaves so many bytes before each entry, a multiple of 8, to the caller. */
  public TextTable(int stateBytes) {
    this.stateBytes = stateBytes;
    used = first();
  }

  /** Empties the table and sets its limits. It starts with slots for {@code likelyEntries}. */
  public void reset(int arenaBytes, int mostEntries, int likelyEntries) {
    arenaLimit = first() + arenaBytes;
    if (arena.length < arenaLimit + Words.SLACK) {
      // Dropped first, so that the old and the new never have to fit together.
      arena = null;
      arena = new byte[arenaLimit + Words.SLACK];
    }
    placeMask = Integer.highestOneBit(arenaLimit >> ALIGNMENT_BITS) * 2 - 1 | -1 >>> MOST_TAG_BITS;
    entryLimit = mostEntries;
    used = first();
    size = 0;
    mark = 0;
    int count = FEWEST_SLOTS;
    while (capacity(count) < likelyEntries) {
      count *= 2;
    }
    useSlots(count);
  }

  private static int capacity(int slotCount) {
    return slotCount / (slotCount < CACHED_SLOTS ? 8 : 3);
  }

  private void useSlots(int count) {
    if (slots.length < count) {
      slots = null;
      slots = new int[count];
    } else {
      Arrays.fill(slots, 0, count, 0);
    }
    mask = count - 1;
    sizeLimit = Math.min(entryLimit, capacity(count));
    for (int entry = first(); entry < end(); entry = next(entry)) {
      int slot = hash(entry) & mask;
      while (slots[slot] != 0) {
        slot = slot + 1 & mask;
      }
      slots[slot] = hash(entry) & ~placeMask | entry >> ALIGNMENT_BITS;
    }
  }

  /** From now on no key is new, and the counts of those that are seen again gain these bits. */
  public void seal(long bits) {
    entryLimit = 0;
    sizeLimit = 0;
    mark = bits;
  }

  public int size() {
    return size;
  }

  @Override
  public byte[] arena() {
    return arena;
  }

  /** Counts the rows, and leaves those that have no entry and no room for one. */
  public void addAll(Batch batch, HashedRows hashed) {
    countInHomeSlots(batch, hashed);
    countRest(batch, hashed);
    while (hashed.size > 0 && size >= sizeLimit && size < entryLimit) {
      useSlots(2 * (mask + 1));
      countRest(batch, hashed);
    }
  }

  /** Adds a row's key with no slot, so that it can only be listed; false if there is no room. */
  boolean appendUnindexed(Batch batch, int row) {
    boolean fits = size < entryLimit && hasRoomFor(batch.length(row));
    if (fits) {
      append(batch.bytes, batch.from[row], batch.length(row), 0, batch.count[row]);
    }
    return fits;
  }

  private boolean hasRoomFor(int length) {
    return length <= arenaLimit - used - ENTRY_OVERHEAD;
  }

  /** Counts only the rows whose keys are in their home slots, as most keys of the table are. */
  void countInHomeSlots(Batch batch, HashedRows hashed) {
    int rows = hashed.size;
    countInSlots(batch, hashed, 0);
    // Outside the cache, it pays to try the next slots side by side too, unless most keys are new.
    if (!isCached() && hashed.size < rows / 2) {
      countInSlots(batch, hashed, 1);
    }
  }

  private void countInSlots(Batch batch, HashedRows hashed, int distance) {
    loadSlots(hashed, distance);
    int count = pickCandidates(hashed);
    prefetch(count);
    confirm(batch, hashed, count);
  }

  private boolean isCached() {
    return mask < CACHED_SLOTS;
  }

  private void loadSlots(HashedRows hashed, int distance) {
    int[] rows = hashed.rows;
    int[] hashes = hashed.hashes;
    int[] table = slots;
    int slotMask = mask;
    int tags = ~placeMask;
    for (int index = 0, end = hashed.size; index < end; index++) {
      int hash = hashes[rows[index]];
      places[index] = table[hash + distance & slotMask] ^ hash & tags;
    }
  }

  /** Takes out the rows whose home slots match their hashes, so that the XOR left only a place. */
  private int pickCandidates(HashedRows hashed) {
    int[] rows = hashed.rows;
    long beyond = placeMask;
    int count = 0;
    for (int index = 0, end = hashed.size; index < end; index++) {
      int row = rows[index];
      int place = places[index];
      places[count] = place << ALIGNMENT_BITS;
      candidates[count] = row;
      rows[index - count] = row;
      count += (int) ((place - 1 & 0xFFFFFFFFL) - beyond >>> 63);
    }
    hashed.size -= count;
    return count;
  }

  private void prefetch(int count) {
    int sum = 0;
    for (int index = 0; !isCached() && index < count; index++) {
      sum += arena[places[index] - stateBytes] + arena[places[index] + KEY + 15];
    }
    prefetched += sum;
  }

  private void confirm(Batch batch, HashedRows hashed, int count) {
    byte[] bytes = batch.bytes;
    for (int index = 0; index < count; index++) {
      int row = candidates[index];
      int entry = places[index];
      if (holds(entry, bytes, batch.from[row], batch.length(row))) {
        setCount(entry, count(entry) + batch.countOf(row) | mark);
        countedEntries[row] = entry;
      } else {
        hashed.rows[hashed.size++] = row;
      }
    }
  }

  private boolean holds(int entry, byte[] key, int from, int length) {
    return keyLength(entry) == length && Words.same(arena, entry + KEY, key, from, length);
  }

  private void countRest(Batch batch, HashedRows hashed) {
    byte[] bytes = batch.bytes;
    int left = 0;
    for (int index = 0, end = hashed.size; index < end; index++) {
      int row = hashed.rows[index];
      int from = batch.from[row];
      int length = batch.to[row] - from;
      int hash = hashed.hashes[row];
      int slot = hash & mask;
      if (slots[slot] != 0) {
        slot = probe(bytes, from, length, hash);
      }
      int entry = (slots[slot] & placeMask) << ALIGNMENT_BITS;
      if (entry != NO_ENTRY) {
        setCount(entry, count(entry) + batch.countOf(row) | mark);
        countedEntries[row] = entry;
      } else if (size < sizeLimit && hasRoomFor(length)) {
        slots[slot] = hash & ~placeMask | used >> ALIGNMENT_BITS;
        countedEntries[row] = used;
        append(bytes, from, length, hash, batch.countOf(row));
      } else {
        hashed.rows[left++] = row;
      }
    }
    hashed.size = left;
  }

  private void append(byte[] key, int from, int length, int hash, long count) {
    int entry = used;
    setCount(entry, count);
    Words.put(arena, entry + 8, (long) hash << 32 | length);
    Words.copy(key, from, arena, entry + KEY, length);
    used = after(entry, length);
    size++;
  }

  /** The key's slot, or the free one where it belongs. */
  private int probe(byte[] key, int from, int length, int hash) {
    for (int slot = hash & mask; ; slot = slot + 1 & mask) {
      int held = slots[slot];
      if (held == 0
          || ((held ^ hash) & ~placeMask) == 0
              && holds((held & placeMask) << ALIGNMENT_BITS, key, from, length)) {
        return slot;
      }
    }
  }

  /** With {@link #next} and {@link #end}, walks the entries in the order of their arrival. */
  public int first() {
    return FIRST_ENTRY + stateBytes;
  }

  public int next(int entry) {
    return after(entry, keyLength(entry));
  }

  private int after(int entry, int length) {
    return entry + length + ENTRY_OVERHEAD + stateBytes & -1 << ALIGNMENT_BITS;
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
      describe(entry, batch, row);
      entry = next(entry);
    }
    batch.size = row;
    return entry;
  }

  /** Makes an entry a row of the batch. */
  public void describe(int entry, Batch batch, int row) {
    batch.kind[row] = Batch.TEXT;
    batch.from[row] = entry + KEY;
    batch.to[row] = entry + KEY + keyLength(entry);
    batch.count[row] = count(entry);
  }

  @Override
  public int keyStart(int entry) {
    return entry + KEY;
  }

  @Override
  public int keyLength(int entry) {
    return (int) Words.get(arena, entry + 8);
  }

  private int hash(int entry) {
    return (int) (Words.get(arena, entry + 8) >> 32);
  }

  public long count(int entry) {
    return Words.get(arena, entry);
  }

  void setCount(int entry, long count) {
    Words.put(arena, entry, count);
  }
}
