package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Records;

/**
 * Notes whether any record has a tested field, so that a mistyped one is not taken for no match.
 */
public final class PresenceCheck implements Records.Step {
  private final String field;
  private final Slices values;
  private boolean seen;

  public PresenceCheck(String field, Slices values) {
    this.field = field;
    this.values = values;
  }

  @Override
  public void apply(Records records) {
    boolean anyRecord = false;
    for (int row = 0; !seen && row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !records.isBlank(row, records.separator)) {
        anyRecord = true;
        seen = values.isNamed(row);
      }
    }
    if (anyRecord) {
      records.totals.fields.noteTested(field, seen);
    }
  }
}
