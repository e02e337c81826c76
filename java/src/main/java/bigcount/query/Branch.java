package bigcount.query;

import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import java.util.List;

/**
 * Runs steps beside a reader's others: whatever they drop or rewrite, the batch stays as it was.
 */
final class Branch implements Records.Step {
  /** Bad values stay counted, so that the user hears of them. */
  private static final Outcome[] UNDONE = {
    Outcome.FILTERED, Outcome.BLANK, Outcome.LACKING, Outcome.MISSING
  };

  private final StepChain steps;
  private final SavedRows saved = new SavedRows(List.of());
  private final long[] before = new long[UNDONE.length];

  Branch(StepChain steps) {
    this.steps = steps;
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      steps.origins.from[row] = row;
    }
    for (int index = 0; index < UNDONE.length; index++) {
      before[index] = records.totals.get(UNDONE[index]);
    }
    saved.save(records);
    steps.apply(records);
    saved.restore(records);
    for (int index = 0; index < UNDONE.length; index++) {
      records.totals.add(UNDONE[index], before[index] - records.totals.get(UNDONE[index]));
    }
  }
}
