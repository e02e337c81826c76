package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Totals.Outcome;
import bigcount.base.Utf8;
import bigcount.format.Records;
import bigcount.value.pattern.BytePattern;

/** What --extract would take from each match in turn. A record with none is filtered out. */
final class EachMatch extends ItemStep {
  private final BytePattern pattern;
  private int from;

  EachMatch(StepInput input) {
    super(input);
    pattern = new BytePattern(input.word().substring(1), true);
  }

  @Override
  public void start(Records records, int row) {
    super.start(records, row);
    from = at;
  }

  @Override
  public Outcome withoutItems(int row) {
    return source.isAbsent(row) ? Outcome.LACKING : Outcome.FILTERED;
  }

  @Override
  public boolean next(ByteBuilder block) {
    while (at < end && pattern.find(block.array(), from, at, end)) {
      // Behind an empty match, the search goes on one character later.
      int step = Utf8.length(Utf8.codePointAt(block.array(), at, end));
      at = Math.max(pattern.match.end, at + step);
      itemFrom = pattern.match.keyFrom;
      itemTo = pattern.match.keyTo;
      if (itemFrom >= 0 && itemFrom < itemTo) {
        return true;
      }
    }
    return false;
  }
}
