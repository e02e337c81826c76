package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.value.pattern.BytePattern;
import java.util.List;

/** Keeps the lines that match every --grep and no --vgrep. */
public final class LineFilter implements Records.Step {
  private final BytePattern[] keep;
  private final BytePattern[] drop;

  public LineFilter(Filters filters) {
    keep = compile(filters.keep());
    drop = compile(filters.drop());
  }

  private static BytePattern[] compile(List<String> patterns) {
    BytePattern[] compiled = new BytePattern[patterns.size()];
    for (int index = 0; index < compiled.length; index++) {
      compiled[index] = new BytePattern(patterns.get(index), false);
    }
    return compiled;
  }

  public boolean passes(byte[] bytes, int from, int to) {
    for (BytePattern pattern : keep) {
      if (!pattern.matches(bytes, from, to)) {
        return false;
      }
    }
    for (BytePattern pattern : drop) {
      if (pattern.matches(bytes, from, to)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void apply(Records records) {
    for (BytePattern pattern : keep) {
      sift(records, pattern, true);
    }
    for (BytePattern pattern : drop) {
      sift(records, pattern, false);
    }
  }

  /** The rows are still whole lines in their order, so one search runs through many. */
  private static void sift(Records records, BytePattern pattern, boolean wanted) {
    byte[] bytes = records.bytes;
    int end = records.linesEnd;
    int chance = -1;
    int dropped = 0;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      if (chance < records.from[row]) {
        chance = pattern.firstChance(bytes, records.from[row], end);
      }
      if (pattern.matches(bytes, records.from[row], records.to[row], chance) != wanted) {
        records.kind[row] = Batch.NONE;
        dropped++;
      }
    }
    records.totals.add(Outcome.FILTERED, dropped);
  }
}
