package bigcount.job.run;

import bigcount.base.Parallel;
import bigcount.job.plan.Budget;
import bigcount.job.plan.Plan;
import bigcount.job.work.FolderOwner;
import bigcount.job.work.WorkFolder;
import java.util.function.Consumer;

/**
 * Runs the stages of a job on threads of this JVM, as the bare jar does. {@link ScriptEngine} hands
 * them to processes.
 */
public class Engine implements FolderOwner {
  /** When the run began, in milliseconds since 1970. */
  final long startMillis;

  Plan plan;

  /** Whether workers may be running beside this JVM, which then has only one worker's memory. */
  boolean handedOver;

  private final Consumer<String> notices;

  public Engine(Consumer<String> notices, long startMillis) {
    this.notices = notices;
    this.startMillis = startMillis;
  }

  @Override
  public long pid() {
    return ProcessHandle.current().pid();
  }

  @Override
  public void entrust(WorkFolder folder, boolean keepOnFailure) {
    Runtime.getRuntime().addShutdownHook(new Thread(folder::remove));
  }

  /** Shows a line on standard error. */
  public final void notice(String line) {
    notices.accept(line);
  }

  /**
   * Says that this JVM has long work ahead, under a memory cap or, with 0, under the default. It
   * must come before any input is taken from a stream.
   *
   * @return true if a JVM that suits such work will start afresh, so that this one must end
   */
  public boolean restartsForLongWork(long cap) {
    return false;
  }

  /** Takes the plan that the calls below refer to, and returns the plan to work by. */
  Plan adopt(Plan adopted) {
    plan = adopted;
    return plan;
  }

  /** Starts the stages of a kind whose numbers are {@code from} and on, below {@code to}. */
  void start(Stage.Kind kind, int from, int to) {
    Budget budget = plan.budget();
    // Only the workers' shares allow for a mapped window or a decompressor beside each heap.
    int threads = Math.min(budget.threads(), budget.workers());
    long memory =
        budget.window() == 0
            ? budget.threadMemory()
            : Math.min(budget.threadMemory(), budget.workerMemory());
    Parallel.forEach(to - from, threads, at -> Stage.of(kind, from + at).run(plan, memory));
  }

  /** True once all stages are done; false if another JVM will take over when they are. */
  boolean awaitStages() {
    return true;
  }
}
