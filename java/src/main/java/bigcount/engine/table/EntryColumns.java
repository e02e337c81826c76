package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.base.WideDecimals;
import java.util.Arrays;
import java.util.List;

/**
 * The columns of each entry of a {@link TextTable}. They stand apart from the table, so that plain
 * counting pays nothing for them.
 */
public final class EntryColumns {

  /** Entries lie at least 16 bytes apart, so a place less these bits still tells them apart. */
  static final int PLACE_SHIFT = 4;

  private final List<Aggregate> aggregates;
  private final TextTable table;

  /** For each column, its value for each entry. A decimal may be a reference into {@link #wide}. */
  private final long[][] values;

  private final WideDecimals wide = new WideDecimals();

  /** The first entry that has no values yet. */
  private int fresh;

  public EntryColumns(List<Aggregate> aggregates, TextTable table) {
    this.aggregates = aggregates;
    this.table = table;
    values = new long[aggregates.size()][0];
  }

  /** How large an arena fits in so much memory beside the columns, each half its size. */
  public long arenaWithin(long memory) {
    return memory * 2 / (2 + values.length);
  }

  /** Call whenever the table has been reset. */
  public void reset() {
    int places = (table.arena().length >> PLACE_SHIFT) + 1;
    for (int column = 0; column < values.length; column++) {
      if (values[column].length < places) {
        // Dropped first, so that the old and the new never have to fit together.
        values[column] = null;
        values[column] = new long[places];
      }
    }
    wide.removeAll();
    fresh = table.first();
  }

  /** About what the decimals that fit no long take. */
  public long wideBytes() {
    return wide.bytes();
  }

  /** Takes the columns of the rows that the table has just counted. */
  public void add(Batch batch) {
    for (int column = 0; column < values.length; column++) {
      add(aggregates.get(column), batch.columns[column], batch.size, values[column]);
    }
    fresh = table.end();
    Arrays.fill(table.countedEntries, 0, batch.size, TextTable.NO_ENTRY);
  }

  private void add(Aggregate aggregate, Vector column, int rows, long[] held) {
    for (int entry = fresh; entry < table.end(); entry = table.next(entry)) {
      held[entry >> PLACE_SHIFT] = aggregate.neutral();
    }
    int first = 0;
    // A column that counts something rare is mostly this, and then its totals stay out of the
    // cache.
    while (first < rows && column.values[first] == aggregate.neutral()) {
      first++;
    }
    int[] entries = table.countedEntries;
    for (int row = first; row < rows; row++) {
      if (entries[row] != TextTable.NO_ENTRY) {
        int place = entries[row] >> PLACE_SHIFT;
        long combined = aggregate.combine(held[place], column.values[row]);
        held[place] =
            combined == ExactSum.WIDE && aggregate.holdsDecimals()
                ? combineWide(aggregate, held[place], column, row)
                : combined;
      }
    }
  }

  private long combineWide(Aggregate aggregate, long held, Vector column, int row) {
    if (column.values[row] == aggregate.neutral()) {
      return held;
    }
    int index = ExactSum.isReference(held) ? ExactSum.indexOf(held) : wide.create();
    if (!ExactSum.isReference(held) && held != ExactSum.ABSENT) {
      wide.addPacked(index, held, 1);
    }
    if (aggregate != Aggregate.SUM && held != ExactSum.ABSENT) {
      // The difference shows which of the two stays. Adding the row's value then restores either.
      wide.add(index, column, row, -1);
      if (wide.signum(index) > 0 == (aggregate == Aggregate.LEAST)) {
        wide.setToZero(index);
      }
    }
    wide.add(index, column, row, 1);
    return ExactSum.reference(index);
  }

  /** Gives their columns to rows that the table has listed. */
  public void describe(Batch rows) {
    rows.carry(aggregates);
    for (int index = 0; index < values.length; index++) {
      Vector column = rows.columns[index];
      boolean decimals = aggregates.get(index).holdsDecimals();
      for (int row = 0; row < rows.size; row++) {
        long value = values[index][rows.from[row] - TextTable.KEY >> PLACE_SHIFT];
        if (decimals && ExactSum.isReference(value)) {
          wide.store(ExactSum.indexOf(value), column, row);
        } else {
          column.values[row] = value;
        }
      }
    }
  }
}
