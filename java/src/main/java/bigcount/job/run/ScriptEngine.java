package bigcount.job.run;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.command.Command;
import bigcount.job.plan.Budget;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.RunOptions;
import bigcount.job.plan.Workload;
import bigcount.job.work.ScriptChannel;
import bigcount.job.work.WorkFolder;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Has the script run the stages as processes, and start a merge JVM when they are done. A small job
 * stays on this JVM's threads. java/README.md has a table of the messages.
 */
public final class ScriptEngine extends Engine implements Splitter {
  /** Groups that take less room than this are merged before the optimising compiler could pay. */
  private static final long SHORT_MERGE = 20 * Sizes.MB;

  private final ScriptChannel script;

  /** False in a merge JVM, whose script knows the job already. */
  private final boolean first;

  private Thread mapServer;

  public ScriptEngine(ScriptChannel script, long startMillis, boolean first) {
    super(line -> script.tell("say", Utf8.visible(line)), startMillis);
    this.script = script;
    this.first = first;
  }

  @Override
  public long pid() {
    return script.pid;
  }

  @Override
  public void entrust(WorkFolder folder, boolean keepOnFailure) {
    script.entrust(folder, keepOnFailure);
  }

  /** The script knows no option, so at first it has no cap to set the heap's limit by. */
  @Override
  public boolean restartsForLongWork(long cap) {
    long heap = cap == 0 ? 0 : Budget.firstHeap(cap) / Sizes.MB;
    if (Boolean.getBoolean("bigcount.optimising") && heap == Long.getLong("bigcount.heap")) {
      return false;
    }
    script.tell("restart", heap);
    return true;
  }

  @Override
  Plan adopt(Plan adopted) {
    plan = adopted;
    if (first && plan.run().showsProgress()) {
      long total = 0;
      boolean known = true;
      for (Input input : plan.inputs()) {
        total += input.source().size();
        known &= !input.source().isStream();
      }
      script.tell("progress", known ? total : 0);
    }
    return plan;
  }

  @Override
  void start(Stage.Kind kind, int from, int to) {
    if (first && !handedOver && new Workload(plan.request(), plan.sources()).fitsOneJvm()) {
      super.start(kind, from, to);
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
  boolean awaitStages() {
    if (mapServer != null) {
      script.tell("wait");
      Parallel.join(mapServer);
    } else if (handedOver) {
      return false;
    }
    if (first && plan.run().showsProgress()) {
      // The bar must be wiped before the answer lands on its line.
      script.tell("progress-done");
      script.await(plan.folder().resolve("bar"), false);
    }
    return true;
  }

  /**
   * Runs map's workers on threads of this JVM, since all they do is copy bytes. bin/lib/map-chunk
   * asks for each with a line of its stage's words, and the script ends the list with an empty line
   * once the program has succeeded on every chunk.
   */
  private void serveChunks() {
    Path fifo = plan.folder().resolve("requests");
    script.await(fifo, true);
    try (BufferedReader requests =
        new BufferedReader(new FileReader(fifo.toFile(), StandardCharsets.US_ASCII))) {
      for (String line; (line = requests.readLine()) != null && !line.isEmpty(); ) {
        Parallel.start(new MapWorker(plan, Stage.parse(List.of(line.split(" ")))));
      }
    } catch (IOException | OutOfMemoryError e) {
      script.tell("error", "cannot serve the chunks of map: " + e.getMessage() + "; lower --jobs");
    }
  }

  private void handOver() {
    boolean isKnown = handedOver || !first;
    handedOver = true;
    if (isKnown) {
      return;
    }
    Budget budget = plan.budget();
    RunOptions run = plan.run();
    boolean jvms = !plan.request().runsProgram();
    // The default cap says nothing of what the user's program needs.
    long taskMemory = jvms || run.memory() > 0 ? budget.cap() / Sizes.MB : 0;
    if (run.slurm() || jvms) {
      plan.save();
    }

    script.tell(
        "engine",
        run.slurm() ? "slurm" : "local",
        budget.workers(),
        budget.workerHeapLimit() / Sizes.MB,
        budget.soleHeap() / Sizes.MB,
        taskMemory,
        startMillis,
        plan.query().readsFields() ? SHORT_MERGE : 0);
    if (!jvms) {
      Command.Program program = plan.command().program();
      List<Object> words = new ArrayList<>(List.of("map", program.lineNumbers()));
      for (Path copy : program.copies()) {
        words.add(copy.toAbsolutePath());
      }
      script.tell(words.toArray());
      if (!run.slurm()) {
        mapServer = Parallel.start(this::serveChunks);
      }
    }
  }
}
