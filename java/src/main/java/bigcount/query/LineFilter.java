package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.value.pattern.BytePattern;
import java.util.ArrayList;
import java.util.List;

/** Keeps the lines that match every --grep and no --vgrep. */
public final class LineFilter implements Records.Step {
  /** A pattern, and whether a line must match it or must not. */
  private record Test(BytePattern pattern, boolean wanted) {}

  private final List<Test> tests = new ArrayList<>();

  public LineFilter(Filters filters) {
    for (String pattern : filters.keep()) {
      tests.add(new Test(new BytePattern(pattern, false), true));
    }
    for (String pattern : filters.drop()) {
      tests.add(new Test(new BytePattern(pattern, false), false));
    }
  }

  public boolean passes(byte[] bytes, int from, int to) {
    for (Test test : tests) {
      if (test.pattern.matches(bytes, from, to) != test.wanted) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void apply(Records records) {
    for (Test test : tests) {
      sift(records, test.pattern, test.wanted);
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
