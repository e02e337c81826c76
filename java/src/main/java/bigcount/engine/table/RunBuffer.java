package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Gathers numbers for the groups of a {@link TextTable}, and writes them as {@link ValueRun}s. Each
 * number is sorted as a long, and only one row for many is placed and sorted as text.
 */
final class RunBuffer {
  /**
   * A number takes its code and its group's entry, a place in group order, and room to be sorted.
   */
  private static final int BYTES_PER_NUMBER = 32;

  private static final int MOST_NUMBERS = 1 << 23;
  private static final int FIRST_NUMBERS = 1 << 13;
  private static final int GROWTH = 8;

  /** A number that a group has this often gets a row to itself, with a count. */
  private static final int REPEATED = 16;

  /** Appends what stands before a run in its row, given the key of its group. */
  interface RowStart {
    void append(byte[] group, int from, int to, ByteBuilder row);
  }

  private final TextTable table;
  private final RowStart rowStart;
  private final KeySink counter;
  private final int mostNumbers;
  private final LongSorter sorter = new LongSorter();
  private final Batch runs = new Batch();
  private final ByteBuilder runBytes = new ByteBuilder(0);

  /** The numbers in hand, and the entry of each one's group. */
  private long[] codes = new long[0];

  private int[] entries = new int[0];
  private long[] byGroup = new long[0];
  private int size;

  RunBuffer(TextTable table, RowStart rowStart, long memory, KeySink counter) {
    this.table = table;
    this.rowStart = rowStart;
    this.counter = counter;
    mostNumbers = Sizes.clamp(memory / BYTES_PER_NUMBER, Batch.CAPACITY, MOST_NUMBERS);
  }

  /**
   * Takes the {@link SortableNumber} of each row that the table has just counted. They lie in the
   * batch's bytes, and an empty one is none.
   */
  void add(Batch groups, int[] from, int[] to) {
    makeRoom();
    int[] counted = table.countedEntries;
    int at = size;
    for (int row = 0, rows = groups.size; row < rows; row++) {
      int length = to[row] - from[row];
      if (counted[row] == TextTable.NO_ENTRY || length == 0) {
        continue;
      }
      if (length > ValueRun.CODE_BYTES) {
        writeAlone(groups, row, from[row], to[row]);
      } else {
        codes[at] = ValueRun.code(groups.bytes, from[row], length);
        entries[at++] = counted[row] >> EntryColumns.PLACE_SHIFT;
      }
    }
    size = at;
  }

  /** Gives a number a row of its own. */
  void writeAlone(Batch groups, int row, int from, int to) {
    int start = runBytes.size();
    rowStart.append(groups.bytes, groups.from[row], groups.to[row], runBytes);
    runs.addText(runBytes.addShort(groups.bytes, from, to), start, groups.countOf(row), counter);
  }

  private void makeRoom() {
    if (size + Batch.CAPACITY > mostNumbers) {
      flush();
    }
    if (size + Batch.CAPACITY > codes.length) {
      codes =
          Arrays.copyOf(
              codes,
              Sizes.clamp((long) GROWTH * size, Math.min(FIRST_NUMBERS, mostNumbers), mostNumbers));
      entries = Arrays.copyOf(entries, codes.length);
    }
  }

  /** Writes the numbers in hand. This must come before the table is reset. */
  void flush() {
    if (byGroup.length < size) {
      byGroup = null;
      byGroup = new long[Math.min(codes.length, size + size / 8)];
    }
    int[] ends = groupStarts();
    distribute(ends);
    int start = 0;
    for (int entry = table.first(); start < size; entry = table.next(entry)) {
      int count = ends[entry >> EntryColumns.PLACE_SHIFT] - start;
      System.arraycopy(byGroup, start, codes, 0, count);
      sorter.sort(codes, null, 0, count);
      writeGroup(entry, count);
      start += count;
    }
    size = 0;
    runs.flushTo(counter);
    runBytes.resize(0);
  }

  private int[] groupStarts() {
    int[] starts = new int[(table.end() >> EntryColumns.PLACE_SHIFT) + 1];
    for (int index = 0; index < size; index++) {
      starts[entries[index]]++;
    }
    for (int index = 0, start = 0; index < starts.length; index++) {
      int count = starts[index];
      starts[index] = start;
      start += count;
    }
    return starts;
  }

  private void distribute(int[] next) {
    for (int index = 0; index < size; index++) {
      byGroup[next[entries[index]]++] = codes[index];
    }
  }

  /** The group's numbers stand sorted at the start of {@link #codes}. */
  private void writeGroup(int entry, int count) {
    for (int from = 0; from < count; ) {
      int to = from + 1;
      if (isRepeated(from, count)) {
        while (to < count && codes[to] == codes[from]) {
          to++;
        }
        writeRun(entry, from, from + 1, to - from);
      } else {
        while (to < Math.min(count, from + ValueRun.MOST_NUMBERS) && !isRepeated(to, count)) {
          to++;
        }
        writeRun(entry, from, to, 1);
      }
      from = to;
    }
  }

  private boolean isRepeated(int at, int count) {
    return at + REPEATED <= count && codes[at + REPEATED - 1] == codes[at];
  }

  private void writeRun(int entry, int from, int to, long times) {
    int key = table.keyStart(entry);
    int start = runBytes.size();
    rowStart.append(table.arena(), key, key + table.keyLength(entry), runBytes);
    int first = runBytes.size();
    runBytes.addWord(ValueRun.word(codes[from])).resize(first + ValueRun.length(codes[from]));
    if (to > from + 1) {
      byte[] bytes = runBytes.add(ValueRun.SEPARATOR).reserve((to - from) * Long.BYTES);
      int at = runBytes.size();
      for (int index = from + 1; index < to; index++, at += Long.BYTES) {
        Words.put(bytes, at, codes[index]);
      }
      runBytes.resize(at);
    }
    runs.addText(runBytes, start, times, counter);
  }
}
