package bigcount.query.scan;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Vector;
import bigcount.format.Records;
import bigcount.query.step.Values;
import java.util.List;

/**
 * Gives each row one column, with the value that --sum adds up, and drops the rows that have none.
 */
record SumColumn(Values summed) implements Records.Step {
  private static final List<Aggregate> COLUMNS = List.of(Aggregate.SUM);

  @Override
  public void apply(Records records) {
    Vector values = summed.vector;
    Slices cells = summed.cells;
    records.carry(COLUMNS);
    System.arraycopy(values.values, 0, records.columns[0].values, 0, records.size);
    for (int row = 0; row < records.size; row++) {
      if (values.isWide(row)) {
        records.columns[0].copy(row, values, row);
      } else if (values.values[row] == ExactSum.ABSENT && records.kind[row] != Batch.NONE) {
        boolean blank = cells.isEmpty(row) && records.isBlank(row, records.separator);
        records.drop(
            row, blank ? Outcome.BLANK : cells.isAbsent(row) ? Outcome.LACKING : Outcome.MISSING);
      }
    }
  }
}
