package bigcount.job.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.engine.table.Partitioning;
import bigcount.job.plan.Budget;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.RangeSampler;
import bigcount.job.work.WorkFolder;
import bigcount.query.Figures;
import bigcount.query.Query;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Stands in for the scripts: runs the stages on threads, from the stored plan. Chunks come from the
 * real split.
 */
final class TestEngine extends Engine implements Splitter {
  private static final int MOST_PASSES = 2000;

  /** What takes the place of the planner's choices. The memory is that of each thread. */
  record Limits(int threads, long memory, int partitions) {}

  private final Optional<Limits> limits;
  private final List<Input> splitInputs = new ArrayList<>();
  private final List<Process> splits = new ArrayList<>();

  private final List<WorkFolder> folders = new ArrayList<>();
  int merges;
  int reducers;

  TestEngine(Optional<Limits> limits, Consumer<String> notices) {
    super(notices, 0);
    this.limits = limits;
  }

  @Override
  public void entrust(WorkFolder folder, boolean keepOnFailure) {
    folders.add(folder);
  }

  @Override
  public Plan adopt(Plan planned) {
    limits.map(some -> limited(planned, some)).orElse(planned).save();
    return super.adopt(Plan.load(planned.folder()));
  }

  private static Plan limited(Plan planned, Limits limits) {
    int threads = limits.threads();
    long workerHeap = heapFor(1, limits.memory());
    long soleHeap = heapFor(threads, limits.memory());
    return new Plan(
        planned.request(),
        planned.schema(),
        planned.folder(),
        planned.shape(),
        planned.styles(),
        new Budget(planned.budget().cap(), threads, workerHeap, threads, soleHeap, 0, 0),
        spread(planned, limits.partitions()),
        planned.inputs(),
        planned.tasks(),
        planned.hashing());
  }

  private static Partitioning spread(Plan planned, int partitionCount) {
    long seed = planned.partitioning().seed();
    if (partitionCount == 1) {
      return planned.partitioning();
    }
    // Values may be tallied in either way, however many the groups are.
    Figures figures = planned.query().figures();
    if (!planned.partitioning().isOrdered()
        || figures != null && figures.tallies() && partitionCount % 2 == 0) {
      return Partitioning.byHash(partitionCount, seed);
    }
    if (planned.query().order() == Query.Order.RANDOM) {
      return Partitioning.evenly(partitionCount, seed);
    }
    RangeSampler sampler = new RangeSampler(planned, partitionCount);
    sampler.addFiles(
        planned.inputs().stream().filter(input -> input.route() != Input.Route.SAVED).toList());
    return Partitioning.byRanges(sampler.splitters(), seed);
  }

  /** Searches, so that the limit holds whatever share of a heap the budget sets aside. */
  private static long heapFor(int threadCount, long threadMemory) {
    long low = 0;
    long high = Sizes.GB;
    while (low < high) {
      long heap = (low + high) / 2;
      if (new Budget(0, threadCount, heap, threadCount, heap, 0, 0).threadMemory() < threadMemory) {
        low = heap + 1;
      } else {
        high = heap;
      }
    }
    return low;
  }

  @Override
  public void start(Stage.Kind kind, int from, int to) {
    reducers += kind == Stage.Kind.REDUCE ? to - from : 0;
    super.start(kind, from, to);
  }

  @Override
  public void splitRange(Input input, long from, long to) {
    for (long at = from; at < to; ) {
      at =
          new PipedChunk(plan, Stage.ofPipe(input.number(), at, to))
              .run(
                  plan.budget().workerMemory(),
                  (offset, lines, terminator) -> firstLines(input, offset, lines, terminator));
    }
  }

  private static InputStream firstLines(Input input, long offset, long lines, int terminator)
      throws IOException {
    String script =
        "tail -c +$1 -- \"$0\" | split -l $2 -t \"$3\" -a 1 --numeric-suffixes=9 - /dev/fd/ 9>&1";
    return new ProcessBuilder(
            "bash",
            "-c",
            script,
            input.source().path().toString(),
            "" + (offset + 1),
            "" + lines,
            "" + (char) terminator)
        .start()
        .getInputStream();
  }

  @Override
  public WritableByteChannel splitFed(Input input, long lines, int terminator) throws IOException {
    String prefix = plan.folder().resolve(Stage.CHUNK + input.number() + ".").toString();
    Process split =
        new ProcessBuilder(
                "split", "-l", "" + lines, "-t", "" + (char) terminator, "-da8", "-", prefix)
            .start();
    splitInputs.add(input);
    splits.add(split);
    return Channels.newChannel(split.getOutputStream());
  }

  @Override
  public boolean awaitStages() {
    assertTrue(++merges <= MOST_PASSES, "the passes never end");
    while (!splits.isEmpty()) {
      assertEquals(0, splits.remove(0).onExit().join().exitValue());
      int input = splitInputs.remove(0).number();
      List<Stage> chunks = new ArrayList<>();
      for (long offset = 0; plan.folder().has(Stage.ofChunk(input, chunks.size(), 0).name()); ) {
        Stage chunk = Stage.ofChunk(input, chunks.size(), offset);
        chunks.add(chunk);
        offset += plan.folder().resolve(chunk.name()).toFile().length();
      }
      Budget budget = plan.budget();
      Parallel.forEach(
          chunks.size(), budget.workers(), at -> chunks.get(at).run(plan, budget.workerMemory()));
    }
    return true;
  }

  /** After a failure, split may still be writing. */
  void stop() {
    splits.forEach(split -> split.destroyForcibly().onExit().join());
    folders.forEach(WorkFolder::removeUnfinished);
  }
}
