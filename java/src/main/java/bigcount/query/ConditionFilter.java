package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;

/** Drops the rows whose cell fails a test. */
public final class ConditionFilter implements Records.Step {
  private final Comparison comparison;
  private final Slices field;

  public ConditionFilter(Condition condition, Slices field, Column column) {
    comparison = Comparison.of(condition, column);
    this.field = field;
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      records.kind[row] = comparison.testRow(records, field, row) ? records.kind[row] : Batch.NONE;
    }
  }
}
