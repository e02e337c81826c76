package bigcount.run;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.format.LayoutFinder;
import bigcount.plan.Budget;
import bigcount.plan.Chunker;
import bigcount.plan.Input;
import bigcount.plan.LineCount;
import bigcount.plan.Plan;
import bigcount.plan.PlanFile;
import bigcount.plan.Planner;
import bigcount.plan.Request;
import bigcount.plan.RunOptions;
import bigcount.read.BlockReader;
import bigcount.source.Content;
import bigcount.source.Head;
import bigcount.source.Source;
import bigcount.work.Progress;
import bigcount.work.ScriptChannel;
import bigcount.work.Status;
import bigcount.work.WorkFolder;
import java.util.Arrays;
import java.util.List;

/**
 * The first JVM of a run. It plans, reads the streams, and hands the script the rest. A small job
 * it finishes itself, and with no script it finishes any job, on threads.
 */
final class Coordinator {
  private static final long LARGEST_COPIED_CHUNK = 320 * Sizes.MB;
  private static final long STREAM_CHUNK = 256 * Sizes.MB;

  private final Launch launch;
  private final ScriptChannel driver;
  private final Planner planner;
  private final List<Source> sources;
  private final Plan plan;
  private boolean handedOver;

  Coordinator(Launch launch, Request request) {
    this.launch = launch;
    driver = launch.driver();
    sources = Planner.inspect(request.operands(), request.keys().decoding());
    request.command().check(sources);
    RunOptions run = request.run();
    WorkFolder folder =
        run.resume() == null
            ? WorkFolder.create(run.tempDir(), driver)
            : Resumption.claim(request, sources, driver);
    planner = new Planner(request, folder, driver != null);
    if (run.resume() != null && folder.has(PlanFile.NAME)) {
      plan = PlanFile.load(folder, arguments -> request);
      Resumption.tidy(plan);
    } else {
      plan = planner.plan(sources);
    }
  }

  Status run() {
    if (plan.request().run().display().progress()) {
      Progress.announce(sources, driver);
    }
    for (Input input : plan.inputs()) {
      if (input.route() == Input.Route.FED) {
        readStream(input);
      } else if (input.route() == Input.Route.SPLIT) {
        splitFile(input);
      }
    }
    if (driver == null || !handedOver && Planner.isSmall(plan.request(), plan.inputs())) {
      return finishHere();
    }
    handOver();
    for (int task = 0; task < plan.tasks().size(); task++) {
      driver.tell("task");
    }
    return Status.HANDED_OVER;
  }

  private Status finishHere() {
    Worker worker = new Worker(plan, plan.budget().threadMemory());
    Status status = Status.ANOTHER_PASS;
    while (status == Status.ANOTHER_PASS) {
      Parallel.forEach(plan.tasks().size(), plan.budget().threads(), worker::runTask);
      // This JVM's heap has no limit from the cap, so a large merge gets a JVM that has one.
      if (driver != null
          && PartSet.bytes(plan.folder()) > Planner.SMALL_INPUT
          && !plan.request().command().rereadsInput()) {
        handOver();
        return Status.HANDED_OVER;
      }
      if (plan.request().run().display().progress()) {
        launch.clearProgress(plan.folder());
      }
      status = new MergeStage(plan, launch.startMillis(), launch.notices()).give();
    }
    return status;
  }

  private void handOver() {
    if (!handedOver) {
      handedOver = true;
      PlanFile.save(plan, launch.arguments());
      Budget budget = plan.budget();
      String engine = plan.request().run().slurm() ? "slurm" : "local";
      driver.tell(
          "engine",
          engine,
          budget.workers(),
          budget.workerHeapLimit() / Sizes.MB,
          budget.soleHeap() / Sizes.MB,
          launch.startMillis());
    }
  }

  private long copiedChunkSize(long size) {
    RunOptions run = plan.request().run();
    if (size < 0) {
      return run.chunkSize() > 0 ? run.chunkSize() : STREAM_CHUNK;
    }
    // Workers start while split goes on, so a large file gets at least two chunks for each.
    int workers = plan.budget().workers();
    return Chunker.chunkSize(
        run, size, size > workers * STREAM_CHUNK ? 2 * workers : workers, LARGEST_COPIED_CHUNK);
  }

  private void splitFile(Input input) {
    Source source = input.source();
    Layout layout = LayoutFinder.find(plan.keys(), source.name(), source.rawHead());
    LineCount count = LineCount.of(source, layout, plan.keys());
    long lines = count.linesPerChunk(copiedChunkSize(source.size()));
    handOver();
    driver.tell(
        "split", input.number(), source.path(), lines, (char) count.terminator(), source.size());
  }

  private void readStream(Input input) {
    Source source = input.source();
    try (Content content = planner.open(source);
        PartWriter part = newStreamPart(input, content.head())) {
      long fed = 0;
      if (Planner.isCountFile(content.head())) {
        part.readSaved(content.store(source, plan.folder().newFile()));
      } else {
        fed = countOrFeed(input, content, part);
      }
      part.set(PartWriter.LENGTH, fed);
      part.publish();
    }
  }

  private PartWriter newStreamPart(Input input, Head head) {
    boolean inOrder = plan.request().command().keepsRecords();
    // Once workers run, this JVM has only one worker's share.
    int threads = head.complete() || inOrder || handedOver ? 1 : plan.budget().threads();
    long memory = handedOver ? plan.budget().workerMemory() : plan.budget().threadMemory();
    return new PartWriter(plan, PartSet.streamName(input), threads, memory);
  }

  /** Returns how many bytes went to split. */
  private long countOrFeed(Input input, Content content, PartWriter part) {
    Head head = content.head();
    Layout layout = LayoutFinder.find(plan.keys(), input.source().name(), head);
    part.notePreamble(input, layout);
    BlockReader.Origin origin =
        new BlockReader.Origin(input.source(), -1, 1 + layout.skippedLines());
    BlockReader blocks =
        new BlockReader(content.from(layout.bodyStart()), origin, plan.budget().longestRecord());
    long direct = bytesToCountHere();
    if (direct > 0) {
      blocks.pauseAt(direct);
      part.read(blocks, layout);
      part.finishReading();
      if (blocks.isFinished()) {
        return 0;
      }
      blocks.pauseAt(Long.MAX_VALUE);
      // The workers need the memory that the tables had.
      System.gc();
    }
    handOver();
    plan.folder().write(Feeder.headName(input.number()), Arrays.copyOf(head.bytes(), head.size()));
    Feeder feeder =
        new Feeder(plan.folder(), input.number(), plan.keys(), layout, blocks.nextLine());
    long knownSize = input.source().kind() == Source.Kind.PLAIN ? input.source().size() : -1;
    return feeder.feed(
        blocks, driver, size -> copiedChunkSize(Math.max(size, knownSize)), part.totals);
  }

  /**
   * Copying a stream into chunks costs more than counting it, so "small" here is the memory cap.
   */
  private long bytesToCountHere() {
    RunOptions run = plan.request().run();
    if (driver == null || run.split() == RunOptions.Split.RANGES && !run.slurm()) {
      return Long.MAX_VALUE;
    }
    if (!run.mayRunInOneJvm()) {
      return 0;
    }
    return plan.request().command().keepsRecords() ? Planner.SMALL_INPUT : plan.budget().cap();
  }
}
