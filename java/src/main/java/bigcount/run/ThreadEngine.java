package bigcount.run;

import bigcount.base.Parallel;
import bigcount.plan.Budget;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.source.Source;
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
    // Each thread may run a decompressor, which only the number of workers allows for.
    boolean decodes = false;
    for (Input input : plan.inputs()) {
      decodes |= input.source().kind() == Source.Kind.ENCODED;
    }
    int threads = decodes ? Math.min(budget.threads(), budget.workers()) : budget.threads();
    Parallel.forEach(
        to - from, threads, at -> Stage.of(kind, from + at).run(plan, budget.threadMemory()));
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
  public void splitFile(Input input, long lines, int terminator) {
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
