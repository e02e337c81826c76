package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.value.pattern.BytePattern;

/** Narrows each key to what --extract finds in it. */
public record Extractor(BytePattern pattern) implements Records.Step {

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      if (pattern.extract(records.bytes, records.from[row], records.to[row])) {
        records.from[row] = pattern.keyFrom;
        records.to[row] = pattern.keyTo;
      } else {
        records.drop(row, Outcome.FILTERED);
      }
    }
  }
}
