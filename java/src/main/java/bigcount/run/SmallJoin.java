package bigcount.run;

import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.command.SelectRows;
import bigcount.format.Layout;
import bigcount.merge.Resources;
import bigcount.plan.Chunker;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.Planner;
import bigcount.plan.SavedCounts;
import bigcount.plan.Task;
import bigcount.read.BlockReader;
import bigcount.read.KeyReader;
import bigcount.rows.KeySet;
import bigcount.rows.SetFilter;
import bigcount.source.Content;
import bigcount.source.Source;
import bigcount.work.Progress;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * common and diff with --rows, where B's keys fit in memory: the first JVM reads A once, and writes
 * its records as it goes. There is no worker and no count file.
 */
record SmallJoin(Plan plan, Planner planner, Engine engine) {
  /** One thread reads B, so beyond this it must be small beside A too. */
  private static final long ALWAYS_SMALL = 32 * Sizes.MB;

  /** False, with nothing read of A, if B is too large. */
  boolean answer() {
    Input a = plan.inputs().get(0);
    Input b = plan.inputs().get(1);
    long memory = plan.budget().threads() * plan.budget().threadMemory();
    long size = Chunker.weight(b.source());
    boolean smallBesideA =
        a.source().kind() == Source.Kind.STREAM || size <= Chunker.weight(a.source()) / 8;
    if (size > memory / 10 || size > ALWAYS_SMALL && !smallBesideA) {
      return false;
    }
    KeySet keys = new KeySet(memory / 2, plan.partitioning().seed());
    Totals all = new Totals();
    try {
      readB(b, keys.sink(plan.profile().shape().numeric()), all);
    } catch (KeySet.Full full) {
      return false;
    }
    Accounting accounting = new Accounting(plan, engine.startMillis(), engine::notice);
    accounting.refuseIfNoRecordHasTheField(1, all);
    Totals ofA = new Totals();
    all.describeOutput(filterA(a, keys, ofA, () -> accounting.refuseIfNoRecordHasTheField(0, ofA)));
    all.add(ofA);
    accounting.account(all, 1);
    return true;
  }

  private void readB(Input input, KeySink sink, Totals totals) {
    Source source = input.source();
    try (Content content = source.open()) {
      if (input.route() == Input.Route.SAVED) {
        SavedCounts.feed(input, source, plan, sink, totals);
      } else if (Planner.holdsCounts(plan.request(), content.head())) {
        SavedCounts.feed(input, content.store(source, plan.folder().newFile()), plan, sink, totals);
      } else {
        Layout layout = plan.findLayout(input, content.head());
        new KeyReader(plan.keys(input), layout, plan.profile(), sink, totals)
            .read(body(source, content, layout, totals), length -> {});
      }
    }
    source.checkUnchanged();
  }

  private String filterA(Input input, KeySet keys, Totals totals, Runnable check) {
    SelectRows command = (SelectRows) plan.command();
    // A bar would be drawn over records that go to a terminal.
    boolean hasBar =
        plan.request().run().display().progress() && command.destination().path() != null;
    try (Content content = planner.open(input.source())) {
      if (Planner.holdsCounts(plan.request(), content.head())) {
        SavedCounts.refuseIfRecordsAreNeeded(plan.request(), input.number(), input.source());
      }
      Layout layout = plan.findLayout(input, content.head());
      BlockReader blocks = body(input.source(), content, layout, totals);
      if (hasBar) {
        engine.adopt(plan);
      }
      LongConsumer progress =
          new Progress(hasBar ? plan.folder().resolve(Progress.PREFIX + Task.name(0)) : null)
              .ofStored(content);
      int threads = content.head().complete() ? 1 : plan.budget().threads();
      Resources resources =
          new Resources(plan.budget().threads(), plan.budget().threadMemory(), plan.folder());
      Consumer<KeySink> reading =
          sink -> {
            Totals own = new Totals();
            new KeyReader(plan.keys(), layout, plan.profile(), sink, own).read(blocks, progress);
            synchronized (totals) {
              totals.add(own);
            }
          };
      return new SetFilter(
              keys, command.rule(), input.source(), layout, command.destination(), resources)
          .write(threads, reading, totals, check);
    }
  }

  private BlockReader body(Source source, Content content, Layout layout, Totals totals) {
    PartWriter.countPreamble(layout, totals);
    long start = source.kind() == Source.Kind.PLAIN ? layout.bodyStart() : -1;
    return new BlockReader(
        content.from(layout.bodyStart()),
        new BlockReader.Origin(source, start, 1 + layout.skippedLines()),
        plan.budget().longestRecord());
  }
}
