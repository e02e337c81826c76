package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.value.pattern.BytePattern;

/** What one named group of a --capture matches. A record with no match is filtered out. */
final class CapturedGroup extends FieldStep implements Records.Step {
  private final BytePattern pattern;

  CapturedGroup(StepInput input) {
    super(input.values());
    int nameEnd = input.word().indexOf('~', 1);
    pattern =
        BytePattern.ofGroup(
            input.word().substring(nameEnd + 1), input.word().substring(1, nameEnd));
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        match(records, row, source.from[row], source.to[row]);
      }
    }
  }

  private void match(Records records, int row, int from, int to) {
    if (from == to && records.isBlank(row, records.separator)) {
      records.drop(row, Outcome.BLANK);
    } else if (!source.isAbsent(row) && pattern.extract(records.bytes, from, to)) {
      result.set(row, pattern.keyFrom, pattern.keyTo);
    } else if (!source.isAbsent(row) && pattern.matchedWithoutKey) {
      result.setAbsent(row);
    } else {
      records.drop(row, Outcome.FILTERED);
    }
  }
}
