package bigcount.job;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.input.BlockReader;
import bigcount.input.Content;
import bigcount.input.Head;
import bigcount.input.Layout;
import bigcount.input.LayoutFinder;
import bigcount.input.Source;
import bigcount.query.Query;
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
  private final Driver driver;
  private final Planner planner;
  private final List<Source> sources;
  private final Job job;
  private boolean handedOver;

  Coordinator(Launch launch, Request request) {
    this.launch = launch;
    driver = launch.driver();
    request.query().check();
    sources = Planner.inspect(request.operands(), true);
    RunOptions run = request.run();
    WorkFolder folder =
        run.resume() == null
            ? WorkFolder.create(run.tempDir(), driver)
            : Resumption.claim(request, sources, driver);
    planner = new Planner(request, folder, driver != null);
    if (run.resume() != null && folder.has(JobFile.NAME)) {
      job = JobFile.load(folder, arguments -> request);
      Resumption.tidy(job);
    } else {
      job = planner.plan(sources);
    }
  }

  Status run() {
    if (job.request().run().display().progress()) {
      Progress.announce(sources, driver);
    }
    for (Input input : job.inputs()) {
      if (input.route() == Input.Route.FED) {
        readStream(input);
      } else if (input.route() == Input.Route.SPLIT) {
        splitFile(input);
      }
    }
    if (driver == null || !handedOver && Planner.isSmall(job.request(), job.inputs())) {
      return finishHere();
    }
    handOver();
    for (int task = 0; task < job.tasks().size(); task++) {
      driver.tell("task");
    }
    return Status.HANDED_OVER;
  }

  private Status finishHere() {
    Worker worker = new Worker(job, job.budget().threadMemory());
    Status status = Status.ANOTHER_PASS;
    while (status == Status.ANOTHER_PASS) {
      Parallel.forEach(job.tasks().size(), job.budget().threads(), worker::runTask);
      // This JVM's heap has no limit from the cap, so a large merge gets a JVM that has one.
      if (driver != null
          && Parts.bytes(job.folder()) > Planner.SMALL_INPUT
          && job.request().query().need() != Query.Need.PASSES) {
        handOver();
        return Status.HANDED_OVER;
      }
      if (job.request().run().display().progress()) {
        launch.clearProgress(job.folder());
      }
      status = new Answer(job, launch.startMillis(), launch.notices()).give();
    }
    return status;
  }

  private void handOver() {
    if (!handedOver) {
      handedOver = true;
      JobFile.save(job, launch.arguments());
      Budget budget = job.budget();
      String engine = job.request().run().slurm() ? "slurm" : "local";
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
    RunOptions run = job.request().run();
    if (size < 0) {
      return run.chunkSize() > 0 ? run.chunkSize() : STREAM_CHUNK;
    }
    // Workers start while split goes on, so a large file gets at least two chunks for each.
    int workers = job.budget().workers();
    return Chunker.chunkSize(
        run, size, size > workers * STREAM_CHUNK ? 2 * workers : workers, LARGEST_COPIED_CHUNK);
  }

  private void splitFile(Input input) {
    Source source = input.source();
    Layout layout = LayoutFinder.find(job.keys(), source.name(), source.rawHead());
    LineCount count = LineCount.of(source, layout, job.keys());
    long lines = count.linesPerChunk(copiedChunkSize(source.size()));
    handOver();
    driver.tell(
        "split", input.number(), source.path(), lines, (char) count.terminator(), source.size());
  }

  private void readStream(Input input) {
    Source source = input.source();
    try (Content content = planner.open(source);
        Part part = newStreamPart(input, content.head())) {
      long fed = 0;
      if (Planner.isCountFile(content.head())) {
        part.readSaved(content.store(source, job.folder().newFile()));
      } else {
        fed = countOrFeed(input, content, part);
      }
      part.set(Part.LENGTH, fed);
      part.publish();
    }
  }

  private Part newStreamPart(Input input, Head head) {
    boolean inOrder = job.request().query().need() == Query.Need.RECORDS;
    // Once workers run, this JVM has only one worker's share.
    int threads = head.complete() || inOrder || handedOver ? 1 : job.budget().threads();
    long memory = handedOver ? job.budget().workerMemory() : job.budget().threadMemory();
    return new Part(job, Parts.streamName(input), threads, memory);
  }

  /** Returns how many bytes went to split. */
  private long countOrFeed(Input input, Content content, Part part) {
    Head head = content.head();
    Layout layout = LayoutFinder.find(job.keys(), input.source().name(), head);
    part.notePreamble(input, layout);
    BlockReader.Origin origin =
        new BlockReader.Origin(input.source(), -1, 1 + layout.skippedLines(head));
    BlockReader blocks =
        new BlockReader(content.from(layout.bodyStart()), origin, job.budget().longestRecord());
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
    job.folder().write(Feeder.headName(input.number()), Arrays.copyOf(head.bytes(), head.size()));
    Feeder feeder = new Feeder(job.folder(), input.number(), job.keys(), layout, blocks.nextLine());
    long knownSize = input.source().kind() == Source.Kind.PLAIN ? input.source().size() : -1;
    return feeder.feed(
        blocks, driver, size -> copiedChunkSize(Math.max(size, knownSize)), part.totals);
  }

  /**
   * Copying a stream into chunks costs more than counting it, so "small" here is the memory cap.
   */
  private long bytesToCountHere() {
    RunOptions run = job.request().run();
    if (driver == null || run.split() == RunOptions.Split.RANGES && !run.slurm()) {
      return Long.MAX_VALUE;
    }
    if (!run.mayRunInOneJvm()) {
      return 0;
    }
    return job.request().query().need() == Query.Need.RECORDS
        ? Planner.SMALL_INPUT
        : job.budget().cap();
  }
}
