package bigcount.counting;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.key.Tuple;
import java.util.Arrays;

/**
 * Takes tuples of a group and a number, and counts them as {@link ValueRun}s. Each number is then
 * sorted as a long, and only one row for each group is placed and sorted as text.
 */
public final class ValueRunWriter implements KeySink {
  /**
   * A number takes its code and its group's entry, a place in group order, and room to be sorted.
   */
  private static final int BYTES_PER_NUMBER = 32;

  private static final int MOST_NUMBERS = 1 << 23;
  private static final int FIRST_NUMBERS = 1 << 13;
  private static final int FIRST_ARENA = 64 * Sizes.KB;
  private static final int GROWTH = 8;

  

  /** A number that a group has this often gets a row to itself, with a count. */
  private static final int REPEATED = 16;

  /** After groups of one number each, so many times as many rows go straight to the counter. */
  private static final int BYPASS_FACTOR = 32;

  private final Counter counter;
  private final KeyHasher hasher;
  private final TextTable table = new TextTable();
  private final LongSorter sorter = new LongSorter();
  private final int groupFields;
  private final Batch runs = new Batch();
  private final ByteBuilder runBytes = new ByteBuilder(0);
  private final int mostNumbers;
  private final int largestArena;
  private int arenaSize;

  /** The numbers in hand, and the entry of each one's group. */
  private long[] codes = new long[0];

  private int[] entries = new int[0];
  private long[] byGroup = new long[0];
  private int size;
  private long rowsToBypass;

  public ValueRunWriter(WorkerContext context, int groupFields) {
    long memory = context.memory();
    // A counter of text fills at most two thirds of its share.
    counter = new Counter(context.writer(), context.partitioning(), memory / 2);
    this.groupFields = groupFields;
    hasher = new KeyHasher(context.partitioning().seed());
    mostNumbers = Sizes.clamp(memory / 2 / BYTES_PER_NUMBER, Batch.CAPACITY, MOST_NUMBERS);
    largestArena = Sizes.clamp(memory / 8, 1, 1 << 28);
    resetTable(FIRST_ARENA);
  }

  private void resetTable(long arenaBytes) {
    arenaSize = Sizes.clamp(arenaBytes, 1, largestArena);
    table.reset(arenaSize, arenaSize / 40 + 1, table.size());
  }

  @Override
  public KeyForm form() {
    return new KeyForm(NumberForm.ROUNDED, true, KeyForm.Fields.LAST_APART, false);
  }

  @Override
  public void accept(Batch batch) {
    // Saved counts come as whole tuples.
    if (batch.lastFrom == null) {
      counter.accept(batch);
      return;
    }
    boolean bypassed = batch.weighted || rowsToBypass > 0;
    if (bypassed || hasLongNumber(batch)) {
      writeAlone(batch, bypassed ? 0 : ValueRun.CODE_BYTES);
    }
    rowsToBypass -= batch.size;
    makeRoom();
    if (!take(batch)) {
      boolean isLargest = arenaSize == largestArena;
      rowsToBypass = isLargest && size < table.size() * 3L / 2 ? (long) BYPASS_FACTOR * size : 0;
      writeAlone(batch, 0);
      flush();
      resetTable((long) GROWTH * arenaSize);
    }
  }

  private static boolean hasLongNumber(Batch batch) {
    int longest = 0;
    for (int row = 0, rows = batch.size; row < rows; row++) {
      longest |= batch.lastTo[row] - batch.lastFrom[row];
    }
    return longest > ValueRun.CODE_BYTES;
  }

  /** Writes and takes out the rows whose numbers are longer than so many bytes. */
  private void writeAlone(Batch batch, int longest) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE && batch.lastTo[row] - batch.lastFrom[row] > longest) {
        int start = startRow(batch.bytes, batch.from[row], batch.to[row]);
        runBytes.addShort(batch.bytes, batch.lastFrom[row], batch.lastTo[row]);
        runs.addText(runBytes, start, batch.countOf(row), counter);
        batch.kind[row] = Batch.NONE;
      }
    }
  }

  /** Takes out the rows whose groups have room in the table; false if any are left. */
  private boolean take(Batch batch) {
    HashedRows left = hasher.hashAll(batch);
    table.addAll(batch, left);
    int[] counted = table.countedEntries;
    int at = size;
    for (int row = 0, rows = batch.size; row < rows; row++) {
      if (counted[row] != TextTable.NO_ENTRY) {
        codes[at] =
            ValueRun.code(
                batch.bytes, batch.lastFrom[row], batch.lastTo[row] - batch.lastFrom[row]);
        entries[at++] = counted[row] >> TextTable.ENTRY_SHIFT;
        counted[row] = TextTable.NO_ENTRY;
        batch.kind[row] = Batch.NONE;
      }
    }
    size = at;
    return left.isEmpty();
  }

  private void makeRoom() {
    if (size + Batch.CAPACITY > mostNumbers) {
      flush();
      resetTable(arenaSize);
    }
    if (size + Batch.CAPACITY > codes.length) {
      codes =
          Arrays.copyOf(
              codes,
              Sizes.clamp((long) GROWTH * size, Math.min(FIRST_NUMBERS, mostNumbers), mostNumbers));
      entries = Arrays.copyOf(entries, codes.length);
    }
  }

  private void flush() {
    if (byGroup.length < size) {
      byGroup = null;
      byGroup = new long[Math.min(codes.length, size + size / 8)];
    }
    distribute(groupStarts());
    int start = 0;
    for (int entry = table.first(); entry < table.end(); entry = table.next(entry)) {
      int count = (int) table.count(entry);
      System.arraycopy(byGroup, start, codes, 0, count);
      sorter.sort(codes, null, 0, count);
      writeGroup(entry, count);
      start += count;
    }
    size = 0;
  }

  private int[] groupStarts() {
    int[] starts = new int[(table.end() >> TextTable.ENTRY_SHIFT) + 1];
    int start = 0;
    for (int entry = table.first(); entry < table.end(); entry = table.next(entry)) {
      starts[entry >> TextTable.ENTRY_SHIFT] = start;
      start += (int) table.count(entry);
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
    int start = startRow(table.arena(), key, key + table.keyLength(entry));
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

  /** Writes a group so that more can follow it, and returns where the row starts. */
  private int startRow(byte[] group, int from, int to) {
    int start = runBytes.size();
    int lastField = Tuple.skip(group, from, to, groupFields - 1);
    Tuple.addField(group, lastField, to, runBytes.addShort(group, from, lastField));
    return start;
  }

  @Override
  public void finish() {
    flush();
    runs.flushTo(counter);
    counter.finish();
  }
}
