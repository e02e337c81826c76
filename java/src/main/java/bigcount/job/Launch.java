package bigcount.job;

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
    List<String> arguments, Driver driver, long startMillis, Consumer<String> notices) {
  /** Runs a counting command, or as much of it as falls to the first JVM. */
  public Status run(Request request) {
    return new Coordinator(this, request).run();
  }

  /** Runs the stage that the script asks for: its name, the work folder, and its numbers. */
  public Status runStage(Function<List<String>, Request> parser) {
    Job job = JobFile.load(new WorkFolder(Path.of(arguments.get(1))), parser);
    Worker worker = new Worker(job, job.budget().workerMemory());
    switch (arguments.get(0)) {
      case "task" -> worker.runTask((int) number(2));
      case "chunk" -> {
        // A first try may have been killed after it had counted and deleted its chunk.
        if (!job.folder().has(Part.PREFIX + Feeder.chunkName((int) number(2), (int) number(3)))) {
          worker.runChunk((int) number(2), (int) number(3), number(4));
        }
      }
      case "reduce" -> Answer.reduce(job, (int) number(2));
      default -> {
        return new Answer(job, startMillis, notices).give();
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
