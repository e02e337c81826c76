package bigcount.counting;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ExactSum;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * The aggregate of each entry of a {@link TextTable}. It stands apart, so that plain counting pays
 * nothing for it.
 */
public final class EntryValues {
  /** Entries lie at least 16 bytes apart, so a place less these bits still tells them apart. */
  private static final int PLACE_SHIFT = 4;

  private static final int BYTES_PER_WIDE = 120;

  private final Aggregate aggregate;
  private final TextTable table;
  private final List<BigDecimal> wide = new ArrayList<>();
  private long[] values = new long[0];
  private long wideBytes;

  /** The first entry that has no value yet. */
  private int fresh;

  public EntryValues(Aggregate aggregate, TextTable table) {
    this.aggregate = aggregate;
    this.table = table;
  }

  /** Call whenever the table has been reset. The values take half as much memory as its arena. */
  public void reset() {
    if (values.length <= table.arena().length >> PLACE_SHIFT) {
      values = null;
      values = new long[(table.arena().length >> PLACE_SHIFT) + 1];
    }
    wide.clear();
    wideBytes = 0;
    fresh = table.first();
  }

  /** About what the sums that fit no long take. */
  public long wideBytes() {
    return wideBytes;
  }

  /** Takes the values of the rows that the table has just counted. */
  public void add(Batch batch) {
    for (; fresh < table.end(); fresh = table.next(fresh)) {
      values[fresh >> PLACE_SHIFT] = aggregate.neutral();
    }
    int[] entries = table.countedEntries;
    for (int row = 0; row < batch.size; row++) {
      if (entries[row] != TextTable.NO_ENTRY) {
        int index = entries[row] >> PLACE_SHIFT;
        long combined = aggregate.combine(values[index], batch.value[row]);
        values[index] =
            aggregate == Aggregate.SUM && combined == ExactSum.WIDE
                ? addWide(values[index], batch.sumOf(row))
                : combined;
        entries[row] = TextTable.NO_ENTRY;
      }
    }
  }

  private long addWide(long sum, BigDecimal more) {
    if (ExactSum.isReference(sum)) {
      BigDecimal before = wide.get(ExactSum.indexOf(sum));
      wideBytes += Math.max(0, more.precision() - before.precision());
      wide.set(ExactSum.indexOf(sum), before.add(more));
      return sum;
    }
    wide.add(ExactSum.toBigDecimal(sum).add(more));
    wideBytes += BYTES_PER_WIDE + more.precision();
    return ExactSum.reference(wide.size() - 1);
  }

  /** Gives their values to rows that the table has listed. */
  public void describe(Batch rows) {
    rows.carry(aggregate);
    for (int row = 0; row < rows.size; row++) {
      long value = values[rows.from[row] - TextTable.KEY >> PLACE_SHIFT];
      boolean isWide = aggregate == Aggregate.SUM && ExactSum.isReference(value);
      rows.value[row] = isWide ? ExactSum.WIDE : value;
      if (isWide) {
        rows.wideValue[row] = wide.get(ExactSum.indexOf(value));
      }
    }
  }
}
