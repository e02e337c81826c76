package bigcount.run;

import bigcount.plan.Plan;
import bigcount.plan.PlanFile;
import bigcount.plan.Request;
import bigcount.work.ScriptChannel;
import bigcount.work.Status;
import bigcount.work.WorkFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The ways into this package, and what a JVM knows of how it was started.
 *
 * @param driver null in the bare jar and in the stages
 * @param notices takes the lines for standard error
 */
public record Launch(
    List<String> arguments, ScriptChannel driver, long startMillis, Consumer<String> notices) {
  /** Runs a counting command, or as much of it as falls to the first JVM. */
  public Status run(Request request) {
    return new Coordinator(this, request).run();
  }

  /** Runs the stage that the script asks for: its name, the work folder, and its numbers. */
  public Status runStage(Function<List<String>, Request> parser) {
    Plan plan = PlanFile.load(new WorkFolder(Path.of(arguments.get(1))), parser);
    Worker worker = new Worker(plan, plan.budget().workerMemory());
    switch (arguments.get(0)) {
      case "task" -> worker.runTask((int) number(2));
      case "chunk" -> {
        // A first try may have been killed after it had counted and deleted its chunk.
        if (!plan.folder()
            .has(PartWriter.PREFIX + Feeder.chunkName((int) number(2), (int) number(3)))) {
          worker.runChunk((int) number(2), (int) number(3), number(4));
        }
      }
      case "reduce" -> MergeStage.reduce(plan, (int) number(2));
      default -> {
        return new MergeStage(plan, startMillis, notices).give();
      }
    }
    return Status.DONE;
  }

  private long number(int argument) {
    return Long.parseLong(arguments.get(argument));
  }

  /** Has the script wipe its bar, if it drew one, before the answer lands on the same line. */
  void clearProgress(WorkFolder folder) {
    driver.tell("progress-done");
    driver.await(folder.resolve("bar"), false);
  }
}
