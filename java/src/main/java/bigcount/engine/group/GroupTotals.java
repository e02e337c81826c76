package bigcount.engine.group;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.Vector;
import java.math.BigDecimal;
import java.util.List;

/** What a whole group comes to. A key's weight is its sum or, with no --sum, its count. */
public final class GroupTotals {
  /** The columns of a row that stands for some of a group's keys. Its count is their records. */
  static final List<Aggregate> COLUMNS =
      List.of(Aggregate.SUM, Aggregate.SUM, Aggregate.LEAST, Aggregate.GREATEST);

  private static final int KEYS = 0;
  private static final int WEIGHT = 1;
  private static final int LOWEST = 2;
  private static final int HIGHEST = 3;

  public long keys;
  public long records;
  public BigDecimal weight = BigDecimal.ZERO;

  /** Of any one key. */
  public BigDecimal lowest;

  public BigDecimal highest;

  /** Fills the columns of the next row of {@code totals}, so that it stands for one merged row. */
  static void putKey(Batch merged, int row, Batch totals) {
    Vector[] columns = totals.columns;
    int next = totals.size;
    columns[KEYS].set(next, 1);
    if (merged.columns.length > 0) {
      columns[WEIGHT].copy(next, merged.columns[0], row);
    } else {
      columns[WEIGHT].set(next, merged.count[row]);
    }
    columns[LOWEST].copy(next, columns[WEIGHT], next);
    columns[HIGHEST].copy(next, columns[WEIGHT], next);
  }

  /** Reads a row in which the merge has combined all of a group's keys. */
  static GroupTotals of(Batch batch, int row) {
    GroupTotals totals = new GroupTotals();
    totals.keys = batch.columns[KEYS].decimal(row).longValueExact();
    totals.records = batch.count[row];
    totals.weight = batch.columns[WEIGHT].decimal(row);
    totals.lowest = batch.columns[LOWEST].decimal(row);
    totals.highest = batch.columns[HIGHEST].decimal(row);
    return totals;
  }
}
