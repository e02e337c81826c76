package bigcount.job.run;

import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.engine.join.JoinWriter;
import bigcount.engine.join.SmallSide;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Source;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Planner;
import bigcount.job.plan.SavedCounts;
import bigcount.job.plan.Workload;
import bigcount.job.work.Progress;
import bigcount.print.Destination;
import bigcount.print.records.Preambles;
import bigcount.print.records.RecordOutput;
import bigcount.query.scan.BlockReader;
import bigcount.query.scan.KeyReader;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * join, and common and diff with --rows, where B fits in memory: the first JVM reads A once, and
 * writes its records as it goes. There is no worker and no count file.
 */
record SmallJoin(Plan plan, Planner planner, Engine engine) {
  /** One thread reads B, so beyond this it must be small beside A too. */
  private static final long ALWAYS_SMALL = 32 * Sizes.MB;

  /** False, with nothing read of A, if B is too large. */
  boolean answer() {
    Input a = plan.inputs().get(0);
    Input b = plan.inputs().get(1);
    long memory = plan.budget().threads() * plan.budget().threadMemory();
    long size = Workload.weight(b.source());
    boolean smallBesideA = a.source().isStream() || size <= Workload.weight(a.source()) / 8;
    if (size > memory / 10 || size > ALWAYS_SMALL && !smallBesideA) {
      return false;
    }
    SmallSide side = plan.command().smallSide(memory / 2, plan.partitioning().seed());
    Totals all = new Totals();
    try {
      readB(b, side, all);
    } catch (SmallSide.Full full) {
      return false;
    }
    Accounting accounting = new Accounting(plan, engine);
    accounting.refuseIfNothingWasRead(1, all);
    Totals ofA = new Totals();
    joinA(a, side, ofA, all);
    all.add(ofA);
    accounting.account(all, 1);
    return true;
  }

  private void readB(Input input, KeySink sink, Totals totals) {
    Source source = input.source();
    try (Content content = source.open()) {
      if (SavedCounts.areIn(content.head(), plan.request())) {
        SavedCounts.feed(input, content, plan, sink, totals);
      } else {
        Layout layout = plan.findLayout(input, content.head());
        new KeyReader(plan.keys(input), layout, plan.shape(), sink, totals)
            .read(plan.openBody(input, content, layout, totals));
        sink.finish();
      }
    }
    source.checkUnchanged();
  }

  private void joinA(Input input, SmallSide side, Totals totals, Totals job) {
    Destination destination = plan.command().destination();
    // A bar would be drawn over records that go to a terminal.
    boolean hasBar = plan.run().showsProgress() && destination.path() != null;
    try (Content content = planner.open(input)) {
      if (SavedCounts.areIn(content.head(), plan.request())) {
        SavedCounts.refuseIfRecordsAreNeeded(plan.request(), input.source());
      }
      Layout layout = plan.findLayout(input, content.head());
      BlockReader blocks = plan.openBody(input, content, layout, totals);
      if (hasBar) {
        engine.adopt(plan);
      }
      LongConsumer progress = new Progress(plan.folder(), "a", hasBar).ofStored(content);
      int threads = content.head().complete() ? 1 : plan.budget().threads();

      Consumer<KeySink> reading =
          sink -> {
            Totals own = new Totals();
            new KeyReader(plan.keys(input), layout, plan.shape(), sink, own).read(blocks, progress);
            synchronized (totals) {
              totals.add(own);
            }
          };
      RecordOutput target =
          new RecordOutput(
              destination,
              List.of(input.source()),
              List.of(layout),
              plan.resources(),
              Preambles.join(List.of(layout), side.rule.addedHeader()));
      Supplier<JoinWriter.Tally> writing =
          () -> {
            JoinWriter.Tally tally = side.write(target.pieces, threads, reading);
            new Accounting(plan, engine).refuseIfNothingWasRead(0, totals);
            return tally;
          };
      target.commit(totals, side.rule, target.holdingBack(writing), job);
    }
  }
}
