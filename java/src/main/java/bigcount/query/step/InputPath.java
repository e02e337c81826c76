package bigcount.query.step;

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
    if (records.separator != RecordFormat.NO_SEPARATOR && !records.tolerance.keepEmpty()) {
      records.dropBlank();
    }
    int start = records.block.size();
    records.use(records.block.add(records.inputPath));
    Arrays.fill(result.from, 0, records.size, start);
    Arrays.fill(result.to, 0, records.size, records.block.size());
  }
}
