package bigcount.run;

import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.command.MapChunks;
import bigcount.plan.Budget;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.PlanFile;
import bigcount.plan.Planner;
import bigcount.plan.RunOptions;
import bigcount.source.Source;
import bigcount.work.ScriptChannel;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Has the script run the stages as processes, and start a merge JVM when they are done. A job of a
 * few seconds stays on this JVM's threads. java/README.md has a table of the messages.
 */
public final class ScriptEngine implements Engine {
  private final ScriptChannel script;
  private final long startMillis;

  /** False in a merge JVM, whose script knows the job already. */
  private final boolean first;

  private Plan plan;
  private Optional<MapServer> mapServer = Optional.empty();
  private boolean handedOver;

  public ScriptEngine(ScriptChannel script, long startMillis, boolean first) {
    this.script = script;
    this.startMillis = startMillis;
    this.first = first;
  }

  @Override
  public long pid() {
    return script.pid();
  }

  @Override
  public void entrust(WorkFolder folder, boolean keepOnFailure) {
    script.entrust(folder, keepOnFailure);
  }

  @Override
  public boolean canSplit() {
    return true;
  }

  @Override
  public Plan adopt(Plan adopted) {
    plan = adopted;
    if (first && plan.request().run().display().progress()) {
      long total = 0;
      boolean known = true;
      for (Input input : plan.inputs()) {
        total += input.source().size();
        known &= input.source().kind() != Source.Kind.STREAM;
      }
      script.tell("progress", known ? total : 0);
    }
    return plan;
  }

  @Override
  public boolean sharesMemory() {
    return handedOver;
  }

  @Override
  public void start(Stage.Kind kind, int from, int to) {
    if (first && !handedOver && Planner.fitsOneJvm(plan.request(), plan.inputs())) {
      ThreadEngine.run(plan, kind, from, to);
    } else if (from < to) {
      handOver();
      script.tell("stages", kind.name().toLowerCase(Locale.ROOT), from, to);
    }
  }

  @Override
  public void splitRange(Input input, long from, long to) {
    handOver();
    script.tell("pipe", input.number(), input.source().path(), from, to);
  }

  @Override
  public WritableByteChannel splitFed(Input input, long lines, int terminator) throws IOException {
    handOver();
    Path fifo = plan.folder().resolve("feed." + input.number());
    script.tell("fifo", fifo);
    script.await(fifo, true);
    WritableByteChannel pipe = FileChannel.open(fifo, StandardOpenOption.WRITE);
    script.tell("split", input.number(), fifo, lines, (char) terminator);
    return pipe;
  }

  @Override
  public boolean awaitStages() {
    if (mapServer.isPresent()) {
      script.tell("wait");
      mapServer.get().awaitEnd();
    } else if (handedOver) {
      return false;
    }
    if (first && plan.request().run().display().progress()) {
      // The bar must be wiped before the answer lands on its line.
      script.tell("progress-done");
      script.await(plan.folder().resolve("bar"), false);
    }
    return true;
  }

  private void handOver() {
    if (first && !handedOver) {
      describeJob();
    }
    handedOver = true;
  }

  private void describeJob() {
    Budget budget = plan.budget();
    RunOptions run = plan.request().run();
    boolean map = plan.command().runsProgram();
    // The default cap says nothing of what the user's program needs.
    long taskMemory = map && run.limits().memory() == 0 ? 0 : budget.cap() / Sizes.MB;
    if (run.slurm() || !map) {
      PlanFile.save(plan);
    }
    script.tell(
        "engine",
        run.slurm() ? "slurm" : "local",
        budget.workers(),
        budget.workerHeapLimit() / Sizes.MB,
        budget.soleHeap() / Sizes.MB,
        taskMemory,
        startMillis);
    if (plan.command() instanceof MapChunks command) {
      List<Object> words = new ArrayList<>(List.of("map", command.lineNumbers()));
      for (Path copy : command.copies()) {
        words.add(copy.toAbsolutePath());
      }
      script.tell(words.toArray());
      mapServer = run.slurm() ? Optional.empty() : Optional.of(new MapServer(plan, script));
    }
  }

  @Override
  public void notice(String line) {
    script.tell("say", Utf8.visible(line));
  }

  @Override
  public long startMillis() {
    return startMillis;
  }
}
