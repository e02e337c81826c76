package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import java.util.List;

/** Drops the rows for which none of some tests has held, and the blank ones, for which any may. */
record RowFilter(List<boolean[]> outcomes, Slices field) implements Records.Step {
  @Override
  public void apply(Records records) {
    boolean[] passed = outcomes.get(0);
    for (int index = 1; index < outcomes.size(); index++) {
      boolean[] other = outcomes.get(index);
      for (int row = 0; row < records.size; row++) {
        passed[row] |= other[row];
      }
    }
    byte[] kinds = records.kind;
    int filtered = 0;
    for (int row = 0; row < records.size; row++) {
      if (field.isEmpty(row)
          && kinds[row] != Batch.NONE
          && !records.tolerance.keepEmpty()
          && records.isBlank(row, records.separator)) {
        records.drop(row, Outcome.BLANK);
      }
      // Rows pass and fail at random, so nothing branches on that. Any row that is left is text.
      int kept = kinds[row] & (passed[row] ? Batch.TEXT : Batch.NONE);
      filtered += kinds[row] - kept;
      kinds[row] = (byte) kept;
    }
    records.totals.add(Outcome.FILTERED, filtered);
  }
}
