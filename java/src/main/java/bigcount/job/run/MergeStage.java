package bigcount.job.run;

import bigcount.base.Sizes;
import bigcount.command.Command;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.engine.merge.MergeInput;
import bigcount.io.countfile.BlockType;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.SavedReadings;
import bigcount.job.run.PartSet.Rows;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The merge: checks the inputs and the parts, has the command answer, and accounts for the records.
 */
record MergeStage(Plan plan, Engine engine) {
  /** Less than this in count files is merged sooner than a job array starts. */
  private static final long WORTH_REDUCING = 64 * Sizes.MB;

  /** Whether the merge is better spread over machines first. */
  boolean needsReducers() {
    long enough = Math.min(plan.run().chunkSizeOr(WORTH_REDUCING), WORTH_REDUCING);
    return plan.run().slurm()
        && plan.query().isReducible()
        && plan.folder().sizeOfAll(PartWriter.PREFIX) > enough
        && !isReduced();
  }

  Command.Result answer() {
    for (Input input : plan.inputs()) {
      input.source().checkUnchanged();
    }
    Rows rows = isReduced() ? Rows.OF_REDUCERS : Rows.OF_WORKERS;
    PartSet parts = new PartSet(plan, plan.resources(), rows, 0);
    Accounting accounting = new Accounting(plan, engine);
    for (int side = 0; side < parts.totals.length; side++) {
      accounting.refuseIfNothingWasRead(side, parts.totals[side]);
    }
    MergeInput mergeInput = parts.mergeInput();
    if (!plan.request().runsProgram() && plan.query().takesCounts(0)) {
      SavedReadings.reconcile(plan, mergeInput.totals());
    }
    Command.Result result = plan.command().answer(mergeInput, parts.layouts);
    if (result != Command.Result.ANOTHER_PASS) {
      accounting.account(mergeInput.totals(), PassNotes.load(plan.folder()).number() + 1);
    }
    return result;
  }

  /** A run that is resumed may have only some of the reducers' files. */
  private boolean isReduced() {
    return IntStream.range(0, plan.budget().workers())
        .allMatch(number -> Stage.of(Stage.Kind.REDUCE, number).isDone(plan));
  }

  /** Merges every nth partition into a count file for the last merge. */
  static void reduce(Plan plan, Stage stage) {
    int number = stage.number();
    long memory = plan.budget().workerMemory();
    Resources resources = new Resources(1, memory * 3 / 4, 0, plan.folder());
    MergeInput mergeInput = new PartSet(plan, resources, Rows.OF_ONE_SHARE, number).mergeInput();
    List<Partition> all = mergeInput.merge().partitions(Order.ANY);
    Counts share = Counts.empty();
    for (int index = 0; index < all.size(); index++) {
      // Text was shared out as it was gathered. Numbers come first, alike for every reducer.
      if (all.get(index).type() == BlockType.TEXT || index % plan.budget().workers() == number) {
        share.addAll(all.get(index).counts());
      }
    }
    MergeInput own = mergeInput.with(share, plan.query().join(), plan.partitioning());
    try (PartWriter part = new PartWriter(plan, stage, 1, memory / 4)) {

      part.set(PartWriter.HIDDEN_KEYS, plan.command().reduce(own, part.context::counter));
      part.publish();
    }
  }
}
