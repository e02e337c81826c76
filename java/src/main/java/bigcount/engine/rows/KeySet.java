package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.TextKeys;
import bigcount.engine.table.HashedRows;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.TextTable;

/** The keys of a small B, all in memory. One thread fills it, and then any may look keys up. */
final class KeySet {

  private static final int FIRST_ARENA = 64 * Sizes.KB;

  /** With entries of this size or more, the slots take no more than the arena does. */
  private static final int SMALLEST_ENTRY = 24;

  private final long seed;
  private final int largestArena;
  private final KeyHasher hasher;
  TextTable table = new TextTable();
  private int arena = FIRST_ARENA;

  KeySet(long memory, long seed) {
    this.seed = seed;
    largestArena = Sizes.clamp(memory / 3, FIRST_ARENA, 1 << 30);
    hasher = new KeyHasher(seed);
    table.reset(arena, arena / SMALLEST_ENTRY, 0);
  }

  /** Takes B's keys; it throws {@link SmallSide.Full} if they do not fit. */
  KeySink sink(boolean numeric) {
    TextKeys text = RowRule.keysOfB(numeric);
    return KeySink.of(KeyForm.RECORDS, batch -> add(text.of(batch)), () -> {});
  }

  private void add(Batch batch) {
    HashedRows left = hasher.hashAll(batch);
    for (table.addAll(batch, left); !left.isEmpty(); table.addAll(batch, left)) {
      grow();
    }
  }

  private void grow() {
    if (arena == largestArena) {
      throw new SmallSide.Full();
    }
    TextTable old = table;
    arena = (int) Math.min(4L * arena, largestArena);
    table = new TextTable();
    table.reset(arena, arena / SMALLEST_ENTRY, 2 * old.size());
    KeyHasher own = newHasher();
    Batch rows = new Batch();
    rows.bytes = old.arena();
    int[] unusedHashes = new int[Batch.CAPACITY];
    for (int entry = old.first(); entry < old.end(); ) {
      entry = old.list(entry, rows, unusedHashes);
      table.addAll(rows, own.hashAll(rows));
    }
  }

  /** Each thread needs its own. */
  KeyHasher newHasher() {
    return new KeyHasher(seed);
  }
}
