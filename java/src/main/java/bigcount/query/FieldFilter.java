package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;

/** Keeps the records whose field passes a test. A record that lacks the field does not pass. */
abstract class FieldFilter implements Records.Step {
  private final Slices field;

  FieldFilter(Slices field) {
    this.field = field;
  }

  /** A row that has been dropped or rejected here does not pass. */
  abstract boolean passes(Records records, int row, int from, int to);

  @Override
  public final void apply(Records records) {
    int filtered = 0;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      if (field.isEmpty(row)
          && !records.tolerance.keepEmpty()
          && records.isBlank(row, records.separator)) {
        records.drop(row, Outcome.BLANK);
      } else if (field.isAbsent(row) || !passes(records, row, field.from[row], field.to[row])) {
        filtered += records.kind[row] == Batch.NONE ? 0 : 1;
        records.kind[row] = Batch.NONE;
      }
    }
    records.totals.add(Outcome.FILTERED, filtered);
  }
}
