package bigcount.run;

import bigcount.base.Parallel;
import bigcount.plan.Budget;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.function.Consumer;

/** Runs every stage on threads of this JVM, as the bare jar does. */
public class ThreadEngine implements Engine {
  private final Consumer<String> notices;
  private final long startMillis = System.currentTimeMillis();
  private Plan plan;

  public ThreadEngine(Consumer<String> notices) {
    this.notices = notices;
  }

  static void run(Plan plan, Stage.Kind kind, int from, int to) {
    Budget budget = plan.budget();
    // Only the workers' shares allow for a mapped window or a decompressor beside each heap.
    int threads = Math.min(budget.threads(), budget.workers());
    long memory =
        budget.window() == 0
            ? budget.threadMemory()
            : Math.min(budget.threadMemory(), budget.workerMemory());
    Parallel.forEach(to - from, threads, at -> Stage.of(kind, from + at).run(plan, memory));
  }

  @Override
  public long pid() {
    return ProcessHandle.current().pid();
  }

  @Override
  public void entrust(WorkFolder folder, boolean keepOnFailure) {
    Runtime.getRuntime().addShutdownHook(new Thread(folder::remove));
  }

  @Override
  public boolean canSplit() {
    return false;
  }

  @Override
  public Plan adopt(Plan adopted) {
    plan = adopted;
    return plan;
  }

  @Override
  public boolean sharesMemory() {
    return false;
  }

  @Override
  public void start(Stage.Kind kind, int from, int to) {
    run(plan, kind, from, to);
  }

  @Override
  public void splitRange(Input input, long from, long to) {
    throw new UnsupportedOperationException("split needs the script");
  }

  @Override
  public WritableByteChannel splitFed(Input input, long lines, int terminator) throws IOException {
    throw new UnsupportedOperationException("split needs the script");
  }

  @Override
  public boolean awaitStages() {
    return true;
  }

  @Override
  public void notice(String line) {
    notices.accept(line);
  }

  @Override
  public long startMillis() {
    return startMillis;
  }
}
