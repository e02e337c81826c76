package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Sizes;
import bigcount.value.key.Tuple;
import java.util.Arrays;

/**
 * Takes tuples of a group and a number, and counts them as {@link ValueRun}s.
 *
 * <p>It saves 32% of the processor time of a median for each path of a log.
 */
public final class ValueRunWriter implements KeySink {
  private static final int FIRST_ARENA = 64 * Sizes.KB;
  private static final int GROWTH = 8;

  /** After groups of one number each, so many times as many rows go straight to the counter. */
  private static final int BYPASS_FACTOR = 32;

  private final Counter counter;
  private final KeyHasher hasher;
  private final TextTable table = new TextTable();
  private final RunBuffer runs;
  private final int groupFields;
  private final int largestArena;
  private int arenaSize;
  private long rowsInTable;
  private long rowsToBypass;

  public ValueRunWriter(WorkerContext context) {
    long memory = context.memory();
    // A counter of text fills at most two thirds of its share.
    counter = context.withMemory(memory / 2).counter();
    groupFields = context.groupFields();
    hasher = new KeyHasher(context.partitioning().seed());
    runs = new RunBuffer(table, this::startRow, memory / 2, counter);
    largestArena = Sizes.clamp(memory / 8, 1, 1 << 28);
    resetTable(FIRST_ARENA);
  }

  private void resetTable(long arenaBytes) {
    arenaSize = Sizes.clamp(arenaBytes, 1, largestArena);
    table.reset(arenaSize, arenaSize / 40 + 1, table.size());
    rowsInTable = 0;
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
    if (batch.weighted || rowsToBypass > 0) {
      rowsToBypass -= batch.size;
      for (int row = 0; row < batch.size; row++) {
        if (batch.kind[row] != Batch.NONE) {
          runs.writeAlone(batch, row, batch.lastFrom[row], batch.lastTo[row]);
        }
      }
      return;
    }
    HashedRows left = hasher.hashAll(batch);
    rowsInTable += left.size;
    table.addAll(batch, left);
    runs.add(batch, batch.lastFrom, batch.lastTo);
    Arrays.fill(table.countedEntries, 0, batch.size, TextTable.NO_ENTRY);
    if (!left.isEmpty()) {
      startAfresh(batch, left);
    }
  }

  /** For a table that has had no room for some rows. */
  private void startAfresh(Batch batch, HashedRows left) {
    for (int index = 0; index < left.size; index++) {
      int row = left.rows[index];
      runs.writeAlone(batch, row, batch.lastFrom[row], batch.lastTo[row]);
    }
    boolean fewRepeats = arenaSize == largestArena && rowsInTable < table.size() * 3L / 2;
    rowsToBypass = fewRepeats ? BYPASS_FACTOR * rowsInTable : 0;
    runs.flush();
    resetTable((long) GROWTH * arenaSize);
  }

  /** Writes a group so that more can follow it. */
  private void startRow(byte[] group, int from, int to, ByteBuilder row) {
    int lastField = Tuple.skip(group, from, to, groupFields - 1);
    Tuple.addField(group, lastField, to, row.addShort(group, from, lastField));
  }

  @Override
  public void finish() {
    runs.flush();
    counter.finish();
  }
}
