package bigcount.job.run;

import bigcount.command.Command;
import bigcount.io.source.Content;
import bigcount.io.source.Source;
import bigcount.job.plan.Addition;
import bigcount.job.plan.Chunker;
import bigcount.job.plan.Input;
import bigcount.job.plan.Operands;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Planner;
import bigcount.job.plan.Request;
import bigcount.job.plan.RunOptions;
import bigcount.job.plan.SavedCounts;
import bigcount.job.plan.Task;
import bigcount.job.plan.Workload;
import bigcount.job.work.Claim;
import bigcount.job.work.Status;
import bigcount.job.work.WorkFolder;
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
    Operands names = new Operands(operands, request);
    List<Source> sources = names.inspect();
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
        : run(
            request, folder.has(Plan.NAME) ? null : names.unpack(sources, folder), folder, engine);
  }

  /** --add-to. The inputs are inspected again, since another run may have counted more of them. */
  private static Status add(Request request, Operands names, WorkFolder folder, Engine engine) {
    Path claim = Claim.take(request.command().total().path(), folder, engine.pid(), engine::notice);
    Addition job = new Addition(request, folder);
    Request adding = job.prepare(names, claim);
    if (!job.sources.isEmpty()) {
      return run(adding, job.sources, folder, engine);
    }
    adding.command().total().finish(0).forEach(engine::notice);
    return Status.DONE;
  }

  /** {@code sources} is null if the folder holds an earlier run's plan. */
  private static Status run(
      Request request, List<Source> sources, WorkFolder folder, Engine engine) {
    Planner planner = new Planner(request, folder, engine instanceof Splitter);
    Plan plan = sources == null ? Resumption.resume(planner.stored()) : planner.plan(sources);
    if (request.mayJoinInMemory() && plan.inputs().size() == 2) {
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
          ((Splitter) engine).splitRange(input, from, cuts[range + 1]);
        }
      }
    }
    engine.start(Stage.Kind.TASK, task, tasks.size());
  }

  private void readHere(Input input, LineNumbers lines) {
    boolean shared = engine.handedOver;
    long memory = shared ? plan.budget().workerMemory() : plan.budget().threadMemory();
    Content content = planner.open(input);
    boolean alone = content.head().complete() || plan.query().keepsRecords() || shared;
    int threads = alone ? 1 : plan.budget().threads();
    Stage stage = Stage.of(Stage.Kind.STREAM, input.number());
    try (content;
        PartWriter part = new PartWriter(plan, stage, threads, memory)) {
      if (input.route() == Input.Route.FED && !SavedCounts.areIn(content.head(), plan.request())) {
        Feeder feeder = new Feeder(plan, input, content, part.totals, lines);
        part.cover(0, feeder.feed((Splitter) engine, part.progress(input, content)));
      } else {
        part.readWhole(input, content);
        part.cover(0, 0);
      }
      part.publish();
    }
  }
}
