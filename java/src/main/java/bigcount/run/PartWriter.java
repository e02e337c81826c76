package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.countfile.CountFileWriter;
import bigcount.format.Layout;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.SavedCounts;
import bigcount.read.BlockReader;
import bigcount.read.KeyReader;
import bigcount.source.Source;
import bigcount.table.KeyHasher;
import bigcount.table.WorkerContext;
import bigcount.work.Progress;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One count file of a job, while it is written. It gets its name only when it is whole. */
public final class PartWriter implements AutoCloseable {
  public static final String PREFIX = "part.";

  /** The properties that {@link PartSet} checks. */
  static final String STAMP = "stamp";

  static final String HEADER = "header.";

  /** The bytes of its input that a chunk covers, or that a feeder passed to split. */
  static final String LENGTH = "length";

  /** The cut behind this part fell inside a record, so the part went on to the file's end. */
  static final String OVERRAN = "overran";

  /** Why the part failed, which matters only if it turns out to start at a record. */
  static final String FAILURE = "failure";

  static final String HIDDEN_KEYS = "hidden-keys";

  final Totals totals = new Totals();
  private final Plan plan;
  private final String name;

  private final Path file;
  private final CountFileWriter writer;
  private final WorkerContext context;
  private final PassNotes passes;
  private final Progress progress;
  private final Map<String, String> properties = new HashMap<>();
  private KeySink[] sinks;

  PartWriter(Plan plan, String name, int threads, long memory) {
    this.plan = plan;
    this.name = name;

    file = plan.folder().newFile();
    writer = new CountFileWriter(file);
    passes = new PassNotes(plan.folder());
    context = new WorkerContext(writer, plan.partitioning(), memory, passes.notes());
    progress =
        new Progress(
            plan.request().run().display().progress()
                ? plan.folder().resolve("progress." + name)
                : null);
    sinks = new KeySink[threads];
  }

  static String stamp(Plan plan, PassNotes passes, String name) {
    return plan.id() + " " + KeyHasher.fingerprint() + " " + passes.number() + " " + name;
  }

  WorkerContext context() {
    return context;
  }

  private KeySink sink(int thread) {
    if (sinks[thread] == null) {
      sinks[thread] = plan.request().command().sink(context);
    }
    return sinks[thread];
  }

  void set(String property, Object value) {
    properties.put(property, value.toString());
  }

  /** Takes note of what stands above a file's data; once for each file. */
  void notePreamble(Input input, Layout layout) {
    totals.add(Outcome.HEADER, layout.skippedRows());
    totals.addBytes(layout.bodyStart());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      layout.write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    set(HEADER + input.number(), bytes.toString(StandardCharsets.ISO_8859_1));
  }

  void read(BlockReader blocks, Layout layout) {
    Parallel.run(
        sinks.length,
        thread -> {
          Totals own = new Totals();
          new KeyReader(plan.keys(), layout, plan.profile(), sink(thread), own)
              .read(blocks, progress);
          synchronized (totals) {
            totals.add(own);
          }
        });
  }

  void readSaved(Source source) {
    if (plan.request().command().keepsRecords()) {
      throw new Failure(
          source.name() + " holds saved counts, and this command needs the lines themselves");
    }
    SavedCounts.feed(source, plan, sink(0), totals);
    progress.accept(source.size());
  }

  /** Writes out what the sinks hold, and frees their memory. */
  void finishReading() {
    KeySink[] finished = sinks;
    sinks = new KeySink[finished.length];
    Parallel.run(
        finished.length,
        thread -> {
          if (finished[thread] != null) {
            finished[thread].finish();
          }
        });
  }

  void publish() {
    finishReading();
    progress.save();
    totals.store(properties);
    set(STAMP, stamp(plan, passes, name));
    writer.finish(properties);
    plan.folder().publish(file, PREFIX + name);
  }

  @Override
  public void close() {
    writer.close();
  }
}
