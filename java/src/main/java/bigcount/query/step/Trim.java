package bigcount.query.step;

import bigcount.format.Records;

/** The text without its outer blanks. */
final class Trim extends ValueStep {
  Trim(StepInput input) {
    super(input);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    int start = records.trimStart(from, to);
    result.set(row, start, records.trimEnd(start, to));
  }
}
