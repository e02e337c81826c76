package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;

/** Drops the rows that have failed a test, and the blank ones, which may have passed it. */
record RowFilter(boolean[] passed, Slices field) implements Records.Step {
  @Override
  public void apply(Records records) {
    byte[] kinds = records.kind;
    int filtered = 0;
    for (int row = 0; row < records.size; row++) {
      if (field.isEmpty(row) && !records.tolerance.keepEmpty()) {
        records.dropIfBlank(row);
      }
      // Rows pass and fail at random, so nothing branches on that. Any row that is left is text.
      int kept = kinds[row] & (passed[row] ? Batch.TEXT : Batch.NONE);
      filtered += kinds[row] - kept;
      kinds[row] = (byte) kept;
    }
    records.totals.add(Outcome.FILTERED, filtered);
  }
}
