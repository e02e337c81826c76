package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.SizedNumber;
import bigcount.base.Sizes;
import bigcount.base.Slices;
import bigcount.base.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a {@link GroupState} for as many groups as fit, and writes them all as rows when it is
 * full.
 *
 * <p>The state is part of such a row's key, and not in its columns, since all rows of a count file
 * have the same columns, and these rows share their file with many that need none.
 */
public final class StateTable {
  private static final int FIRST_ARENA = 64 * Sizes.KB;
  private static final int GROWTH = 16;
  private static final int SMALLEST_ENTRY = 32;

  /**
   * After a full table of groups that hardly repeat, a small one serves for so many times its rows.
   */
  private static final int REST_FACTOR = 16;

  private final long memory;
  private final KeySink counter;
  private final KeyHasher hasher;
  private final TextTable table = new TextTable();
  private final EntryColumns sums;
  private final EntryPicks[] picks;
  private final List<RunBuffer> runs = new ArrayList<>();
  private final int largestArena;
  private final Batch listed = new Batch();
  private final int[] unusedHashes = new int[Batch.CAPACITY];
  private final Batch written = new Batch();
  private final ByteBuilder rowBytes = new ByteBuilder(0);
  private int arenaSize;
  private long rows;
  private long rowsToRest;

  public StateTable(StateShape shape, long seed, long memory, KeySink counter) {
    this.memory = memory;
    this.counter = counter;
    hasher = new KeyHasher(seed);
    sums = new EntryColumns(shape.columns(), table);
    picks = new EntryPicks[shape.picks()];
    for (int index = 0; index < picks.length; index++) {
      picks[index] = new EntryPicks(shape.greatest().get(index));
    }
    // In quarters of the arena: itself and its slots, each column, and each pick with its strings.
    largestArena = Sizes.clamp(memory * 3 / (7 + 2 * shape.sums() + 4 * picks.length), 1, 1 << 28);
    reset(FIRST_ARENA, 0);
  }

  private void reset(long arenaBytes, int leastBytes) {
    arenaSize = Math.max(leastBytes, Sizes.clamp(arenaBytes, 1, largestArena));
    int mostEntries = arenaSize / SMALLEST_ENTRY + 1;
    table.reset(arenaSize, mostEntries, Math.min(table.size(), mostEntries));
    sums.reset();
    for (EntryPicks pick : picks) {
      pick.reset(arenaSize);
    }
    rows = 0;
  }

  /**
   * Also writes a list of numbers for each group, as {@link ValueRun}s. Their rows have this tag in
   * place of the last byte of the group's key.
   */
  public void addRuns(int tag, long runMemory) {
    runs.add(
        new RunBuffer(
            table,
            (group, from, to, row) -> row.addShort(group, from, to - 1).add(tag),
            runMemory,
            counter));
  }

  /**
   * The batch has the shape's columns. There are offers for each pick, and numbers for each list of
   * runs, which lie in the batch's bytes.
   */
  public void add(Batch groups, byte[] offerBytes, Slices[] offers, Slices... numbers) {
    HashedRows left = hasher.hashAll(groups);
    rowsToRest -= left.size;
    while (true) {
      rows += left.size;
      table.addAll(groups, left);
      long pickBytes = 0;
      for (int index = 0; index < picks.length; index++) {
        picks[index].offer(table.countedEntries, groups.size, offerBytes, offers[index]);
        pickBytes += picks[index].bytes();
      }
      for (int index = 0; index < numbers.length; index++) {
        runs.get(index).add(groups, numbers[index].from, numbers[index].to);
      }
      sums.add(groups);
      if (left.isEmpty()) {
        if (pickBytes > (long) picks.length * largestArena * 3 / 4
            || sums.wideBytes() > memory / 8) {
          startAfresh(0);
        }
        return;
      }
      startAfresh(groups.length(left.rows[0]) + TextTable.ENTRY_OVERHEAD);
    }
  }

  private void startAfresh(int leastBytes) {
    if (rowsToRest <= 0 && arenaSize >= largestArena && rows < table.size() * 9L / 8) {
      rowsToRest = REST_FACTOR * rows;
    }
    flush();
    reset(rowsToRest > 0 ? FIRST_ARENA : (long) GROWTH * arenaSize, leastBytes);
  }

  /** Writes every group. Nothing may be added afterwards. */
  public void flush() {
    for (RunBuffer buffer : runs) {
      buffer.flush();
    }
    listed.bytes = table.arena();
    for (int entry = table.first(); entry < table.end(); ) {
      entry = table.list(entry, listed, unusedHashes);
      sums.describe(listed);
      for (int row = 0; row < listed.size; row++) {
        write(row);
      }
    }
    written.flushTo(counter);
    rowBytes.resize(0);
  }

  private void write(int row) {
    int start = rowBytes.size();
    SizedNumber.append(
        listed.count[row], rowBytes.addShort(listed.bytes, listed.from[row], listed.to[row]));
    for (Vector column : listed.columns) {
      GroupState.appendSum(column.values[row], rowBytes);
      if (column.isWide(row)) {
        GroupState.appendPick(
            column.wideText(row).array(), 0, column.wideText(row).size(), rowBytes);
      }
    }
    for (EntryPicks pick : picks) {
      pick.append(listed.from[row] - TextTable.KEY, rowBytes);
    }
    written.addText(rowBytes, start, 1, counter);
  }
}
