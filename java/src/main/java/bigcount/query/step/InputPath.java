package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import java.util.Arrays;

/** The path of the input that the record comes from. */
final class InputPath extends FieldStep implements Records.Step {
  InputPath(StepInput input) {
    super(input.values());
  }

  @Override
  public void apply(Records records) {
    // An empty row of a table has a path, but is no record.
    boolean hasEmptyRows =
        records.separator != RecordFormat.NO_SEPARATOR && !records.tolerance.keepEmpty();
    for (int row = 0; hasEmptyRows && row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && records.isBlank(row, records.separator)) {
        records.drop(row, Outcome.BLANK);
      }
    }
    int start = records.block.size();
    records.use(records.block.add(records.inputPath));
    Arrays.fill(result.from, 0, records.size, start);
    Arrays.fill(result.to, 0, records.size, records.block.size());
  }
}
