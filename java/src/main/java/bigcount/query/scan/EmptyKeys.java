package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;

/**
 * Makes keyless the records whose key has nothing in any field. Under --rows, two rows with no
 * address are no duplicates.
 *
 * @param fieldEnds the length of such a key: the bytes that end all its fields but the last
 */
record EmptyKeys(int fieldEnds) implements Records.Step {
  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.length(row) == fieldEnds && records.kind[row] == Batch.TEXT) {
        records.drop(row, Outcome.MISSING);
      }
    }
  }
}
