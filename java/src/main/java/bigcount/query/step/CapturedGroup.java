package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.value.pattern.BytePattern;

/**
 * What one named group of a --capture matches, or what --extract does. A record with no match is
 * filtered out.
 */
final class CapturedGroup extends FieldStep implements Records.Step {
  private final BytePattern pattern;
  private final boolean named;

  CapturedGroup(StepInput input) {
    super(input.values());
    int nameEnd = input.word().indexOf('~', 1);
    String text = input.word().substring(nameEnd + 1);
    named = nameEnd > 1;
    pattern =
        named
            ? BytePattern.ofGroup(text, input.word().substring(1, nameEnd))
            : new BytePattern(text, true);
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
    boolean absent = source.isAbsent(row);
    if (from == to
        && (named || !records.tolerance.keepEmpty())
        && records.isBlank(row, records.separator)) {
      records.drop(row, Outcome.BLANK);
    } else if (!absent
        && pattern.find(records.bytes, from, from, to)
        && (named || pattern.match.keyFrom >= 0)) {
      // A group that takes no part is missing.
      int start = Math.max(-1, pattern.match.keyFrom);
      result.set(row, start, start < 0 ? start : pattern.match.keyTo);
    } else if (absent && !named) {
      result.setAbsent(row);
    } else {
      records.drop(row, Outcome.FILTERED);
    }
  }
}
