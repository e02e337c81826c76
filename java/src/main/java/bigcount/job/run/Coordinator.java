package bigcount.job.run;

import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.plan.Addition;
import bigcount.job.plan.Chunker;
import bigcount.job.plan.Input;
import bigcount.job.plan.Operands;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Planner;
import bigcount.job.plan.Request;
import bigcount.job.plan.RunOptions;
import bigcount.job.plan.Task;
import bigcount.job.plan.Workload;
import bigcount.job.work.Claim;
import bigcount.job.work.Status;
import bigcount.job.work.WorkFolder;
import bigcount.query.scan.BlockReader;
import java.nio.file.Path;
import java.util.List;

/**
 * Leads a job: starts a pass over the inputs, has it merged, and repeats that until the command has
 * its answer. Under a script, each merge JVM takes the loop up where the last JVM left it.
 *
 * @param planner knows the stream that was opened for planning
 */
public record Coordinator(Engine engine, Plan plan, Planner planner) {
  /** What the first JVM does. */
  public static Status start(Request request, List<String> operands, Engine engine) {
    RunOptions run = request.run();
    if (Operands.mayBeMany(operands, request) && engine.restartsForLongWork(run.memory())) {
      return Status.HANDED_OVER;
    }
    List<String> names = Operands.expand(operands, request);
    List<Source> sources = Operands.inspectFiles(names, request);
    request.command().check(sources);
    if (new Workload(request, sources).mayKeepFirstJvmBusy()
        && engine.restartsForLongWork(run.memory())) {
      return Status.HANDED_OVER;
    }
    WorkFolder folder =
        run.resume() == null
            ? WorkFolder.create(run.tempDir(), engine)
            : Resumption.claim(request, sources, engine);
    return request.command().total() != null
        ? add(request, names, folder, engine)
        : run(request, sources, folder, engine);
  }

  /** --add-to. The inputs are inspected again, since another run may have counted more of them. */
  private static Status add(Request request, List<String> names, WorkFolder folder, Engine engine) {
    Path claim = Claim.take(request.command().total().path(), folder, engine.pid(), engine::notice);
    Addition job = Addition.of(request, Operands.inspectFiles(names, request), claim, folder);
    if (!job.sources().isEmpty()) {
      return run(job.request(), job.sources(), folder, engine);
    }
    job.request().command().total().finish(0).forEach(engine::notice);
    return Status.DONE;
  }

  private static Status run(
      Request request, List<Source> sources, WorkFolder folder, Engine engine) {
    Planner planner = new Planner(request, folder, engine.splitter().isPresent());
    Plan plan =
        folder.has(Plan.NAME)
            ? Resumption.resume(planner.settle(sources), folder)
            : planner.plan(sources);
    if (request.mayJoinInMemory()) {
      if (new SmallJoin(plan, planner, engine).answer()) {
        return Status.DONE;
      }
      plan = planner.forTwoReadings(plan);
    }
    Coordinator coordinator = new Coordinator(engine, engine.adopt(plan), planner);
    coordinator.startPass();
    return coordinator.finish();
  }

  /** What a merge JVM does. */
  public static Status merge(WorkFolder folder, Engine engine) {
    Plan plan = engine.adopt(Plan.load(folder));
    return new Coordinator(engine, plan, new Planner(plan.request(), folder, true)).finish();
  }

  /** What the JVM of a worker or a reducer does, given the words of its {@link Stage}. */
  public static Status runStage(WorkFolder folder, List<String> words) {
    Plan plan = Plan.load(folder);
    Stage.parse(words).run(plan, plan.budget().workerMemory());
    return Status.DONE;
  }

  private Status finish() {
    while (engine.awaitStages()) {
      MergeStage merge = new MergeStage(plan, engine);
      if (merge.needsReducers()) {
        engine.start(Stage.Kind.REDUCE, 0, plan.budget().workers());
        continue;
      }
      Command.Result result = merge.answer();
      if (result != Command.Result.ANOTHER_PASS) {
        return result == Command.Result.DONE ? Status.DONE : Status.NOTHING_FOUND;
      }
      startPass();
    }
    return Status.HANDED_OVER;
  }

  /** Unless their order matters, tasks start last, to leave streams all the memory. */
  private void startPass() {
    LineNumbers lines = new LineNumbers(plan);
    List<Task> tasks = plan.tasks();
    boolean inOrder = plan.request().runsProgram();
    int task = 0;
    for (Input input : plan.inputs()) {
      while (inOrder && task < tasks.size() && tasks.get(task).firstInput() == input.number()) {
        lines.note(Stage.of(Stage.Kind.TASK, task).name(), 0);
        engine.start(Stage.Kind.TASK, task, task + 1);
        lines.skip(tasks.get(task));
        task++;
      }
      if (input.isReadByFirstJvm()) {
        readHere(input, lines);
      } else if (input.route() == Input.Route.SPLIT) {
        long[] cuts = Chunker.pipedRanges(plan, input);
        for (int range = 0; range + 1 < cuts.length; range++) {
          long from = PipedChunk.skipDone(plan, input, cuts[range], cuts[range + 1]);
          engine.splitter().get().splitRange(input, from, cuts[range + 1]);
        }
      }
    }
    engine.start(Stage.Kind.TASK, task, tasks.size());
  }

  private void readHere(Input input, LineNumbers lines) {
    try (Content content = planner.open(input);
        PartWriter part = newStreamPart(input, content.head())) {
      boolean saved = part.readIfSaved(input, content);
      part.cover(0, saved ? 0 : countOrFeed(input, content, part, lines));
      part.publish();
    }
  }

  private PartWriter newStreamPart(Input input, Head head) {
    boolean shared = engine.sharesMemory();
    boolean alone = head.complete() || plan.query().keepsRecords() || shared;
    int threads = alone ? 1 : plan.budget().threads();
    long memory = shared ? plan.budget().workerMemory() : plan.budget().threadMemory();
    return new PartWriter(plan, Stage.of(Stage.Kind.STREAM, input.number()), threads, memory);
  }

  /** Returns how many bytes went to split. */
  private long countOrFeed(Input input, Content content, PartWriter part, LineNumbers lines) {
    Layout layout = plan.findLayout(input, content.head());
    BlockReader blocks = part.openBody(input, content, layout);
    if (input.route() == Input.Route.STREAMED) {
      part.read(input, blocks, layout);
      return 0;
    }
    return new Feeder(plan, input, layout, blocks.nextLine(), lines)
        .feed(blocks, engine.splitter().get(), part.totals, part.progress(input, content));
  }
}
