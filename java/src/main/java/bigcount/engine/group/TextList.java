package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.SizedNumber;
import bigcount.base.Sizes;
import bigcount.base.SliceSink;
import bigcount.base.Vector;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.HashedRows;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.KeyPrefix;
import bigcount.engine.table.TextTable;

/**
 * Counts the different values of one group at a time, and finds the most frequent. In a list, a
 * value stands behind its length, which is one byte, or the byte 255 and a {@link SizedNumber}.
 */
public final class TextList {
  private static final int LONG_VALUE = 0xFF;
  private static final int FIRST_ARENA = 64 * Sizes.KB;
  private static final int GROWTH = 8;
  private static final int SMALLEST_ENTRY = 32;

  /** The most frequent value, and the first in byte order of those; empty if there is none. */
  public final ByteBuilder mode = new ByteBuilder(0);

  public long distinct;

  private final MergeInput input;
  private final int largestArena;
  private final KeyHasher hasher;
  private final TextTable table = new TextTable(0);
  private final Batch values = new Batch();
  private final KeySink counting = this::count;
  private final int[] unusedHashes = new int[Batch.CAPACITY];
  private int arenaSize;
  private long modeCount;
  private boolean full;

  public TextList(MergeInput input, long memory) {
    this.input = input;
    largestArena = Sizes.clamp(memory / 2, 1, 1 << 28);
    arenaSize = Math.min(FIRST_ARENA, largestArena);
    hasher = new KeyHasher(input.merge().partitioning().seed());
  }

  /** Adds a value to a text of a list. */
  public static void append(byte[] bytes, int from, int to, ByteBuilder out) {
    out.add(Math.min(to - from, LONG_VALUE));
    if (to - from >= LONG_VALUE) {
      SizedNumber.append(to - from, out);
    }
    out.addShort(bytes, from, to);
  }

  /** Where the value whose length stands here starts. */
  public static int start(byte[] bytes, int at) {
    return bytes[at] == (byte) LONG_VALUE ? SizedNumber.skip(bytes, at + 1) : at + 1;
  }

  public static int length(byte[] bytes, int at) {
    return bytes[at] == (byte) LONG_VALUE
        ? (int) SizedNumber.read(bytes, at + 1)
        : bytes[at] & 0xFF;
  }

  /** Works out the figures of a merged row's list. */
  public void load(Vector column, int row) {
    distinct = 0;
    modeCount = 0;
    mode.resize(0);
    while (!fitsTable(column, row)) {
      if (arenaSize == largestArena) {
        input.countApart(counter -> read(column, row, counter), this::tally);
        return;
      }
      arenaSize = Sizes.clamp((long) GROWTH * arenaSize, 1, largestArena);
    }
    values.bytes = table.arena();
    for (int entry = table.first(); entry < table.end(); tally(values)) {
      entry = table.list(entry, values, unusedHashes);
    }
  }

  private boolean fitsTable(Vector column, int row) {
    table.reset(arenaSize, arenaSize / SMALLEST_ENTRY, 0);
    full = false;
    read(column, row, counting);
    return !full;
  }

  private void count(Batch batch) {
    if (!full) {
      HashedRows left = hasher.hashAll(batch);
      table.addAll(batch, left);
      full = !left.isEmpty();
    }
  }

  private void read(Vector column, int row, KeySink sink) {
    SliceSink reader =
        (bytes, from, to) -> {
          values.bytes = bytes;
          values.size = 0;
          for (int at = from; at < to; ) {
            int start = start(bytes, at);
            at = start + length(bytes, at);
            values.addText(start, at, 1, sink);
          }
          values.flushTo(sink);
        };
    for (long rest = column.values[row]; rest != 0; ) {
      rest = column.lists.read(rest, reader);
    }
  }

  private void tally(Batch different) {
    distinct += different.size;
    for (int row = 0; row < different.size; row++) {
      long count = different.count[row];
      if (count > modeCount
          || count == modeCount
              && KeyPrefix.compare(mode.array(), 0, mode.size(), different, row) > 0) {
        modeCount = count;
        mode.clear().addShort(different.bytes, different.from[row], different.to[row]);
      }
    }
  }
}
