package bigcount.job.run;

import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Totals;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.source.Content;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.SavedCounts;
import bigcount.job.plan.Shapes;
import bigcount.job.work.Progress;
import bigcount.query.scan.BlockReader;
import bigcount.query.scan.KeyReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;

/** One count file of a job, while it is written. It gets its name only when it is whole. */
public final class PartWriter implements AutoCloseable {
  public static final String PREFIX = "part.";

  /** The properties that {@link PartSet} checks. */
  static final String STAMP = "stamp";

  /** Where a chunk starts in what split read. */
  static final String OFFSET = "offset";

  /** The bytes of its input that a chunk covers, or that a feeder passed to split. */
  static final String LENGTH = "length";

  /** The cut behind this part fell inside a record, so the part went on to the file's end. */
  static final String OVERRAN = "overran";

  /** Why the part failed, which matters only if it turns out to start at a record. */
  static final String FAILURE = "failure";

  static final String HIDDEN_KEYS = "hidden-keys";

  /** Rises when a part's blocks change their meaning, so that --resume redoes an older build's. */
  private static final int REVISION = 5;

  final Totals totals = new Totals();
  final WorkerContext context;
  private final Plan plan;
  private final String name;

  private final Path file;
  private final CountFileWriter writer;

  private final PassNotes passes;
  private final Progress progress;
  private final Map<String, String> properties = new HashMap<>();
  private final Totals[] threadTotals;
  private final KeySink[] sinks;

  /** Kept from file to file while the layout stays, since their buffers dwarf a small file. */
  private KeyReader[] readers;

  private Layout readersLayout;

  PartWriter(Plan plan, Stage stage, int threads, long memory) {
    this.plan = plan;
    name = stage.name();

    file = plan.folder().newFile();
    writer = new CountFileWriter(file);
    passes = PassNotes.load(plan.folder());

    context =
        new WorkerContext(
            writer,
            plan.partitioning(),
            memory,
            passes.notes(),
            plan.shape(),
            plan.styles(),
            plan.rareKeys(),
            plan.hashingIn(passes.number()),
            plan.folder());
    progress = new Progress(plan.folder(), name, plan.run().showsProgress());
    sinks = new KeySink[threads];
    threadTotals = new Totals[threads];
    Arrays.setAll(threadTotals, thread -> new Totals());
  }

  /** The partitioning's seed is random, so it tells this job's count files from any other's. */
  static String stamp(Plan plan, PassNotes passes, String name) {
    String job = Long.toHexString(plan.partitioning().seed());
    String build = REVISION + " " + KeyHasher.fingerprint();
    return job + " " + build + " " + passes.number() + " " + name;
  }

  private KeySink sink(int thread) {
    if (sinks[thread] == null) {
      sinks[thread] = plan.command().sink(context);
    }
    return sinks[thread];
  }

  synchronized void set(String property, Object value) {
    properties.put(property, value.toString());
  }

  /** Says which bytes of what split read the part stands for. */
  void cover(long offset, long length) {
    set(OFFSET, offset);
    set(LENGTH, length);
  }

  /** Takes the bytes that a worker has read. An encoded file is measured where it is decoded. */
  LongConsumer progress(Input input) {
    return input.source().isEncoded() ? Progress.NONE : progress;
  }

  /** The counterpart of {@link #progress(Input)}, for whoever decodes the input. */
  LongConsumer progress(Input input, Content content) {
    return input.source().isEncoded() ? progress.ofStored(content) : Progress.NONE;
  }

  void read(Input input, BlockReader blocks, Layout layout) {
    read(input, blocks, layout, progress(input));
  }

  private void read(Input input, BlockReader blocks, Layout layout, LongConsumer onRead) {
    if (layout != readersLayout) {
      Shapes.checkRecordsFit(input.source().name(), plan.shape(), plan.request());
      readersLayout = layout;
      readers = new KeyReader[sinks.length];
    }
    Parallel.run(
        sinks.length,
        thread -> {
          KeySink sink = sink(thread);
          sink.startInput(numberOf(input));
          if (readers[thread] == null) {
            readers[thread] =
                new KeyReader(plan.keys(input), layout, plan.shape(), sink, threadTotals[thread]);
          }
          readers[thread].read(
              blocks,
              length -> {
                onRead.accept(length);
                if (sink.isSatisfied() && plan.request().endsEarly()) {
                  blocks.abandon();
                }
              });
        });
  }

  /** Reads an input that is no plain file of records. */
  void readWhole(Input input, Content content) {
    if (SavedCounts.areIn(content.head(), plan.request())) {
      sink(0).startInput(numberOf(input));
      SavedCounts.feed(input, content, plan, sink(0), totals);
      progress.accept(input.source().size());

    } else {
      Layout layout = plan.findLayout(input, content.head());
      LongConsumer onRead = input.source().isEncoded() ? progress.ofStored(content) : progress;
      read(input, plan.openBody(input, content, layout, totals), layout, onRead);
    }
  }

  private int numberOf(Input input) {
    return plan.request().joins() && input.source().given() == 1 ? KeySink.SIDE_B : input.number();
  }

  private void finishSink(int thread) {
    if (sinks[thread] != null) {
      sinks[thread].finish();
      sinks[thread] = null;
    }
  }

  void publish() {
    Parallel.run(sinks.length, this::finishSink);
    progress.save();
    for (Totals own : threadTotals) {
      totals.add(own);
    }
    totals.store(properties);
    set(STAMP, stamp(plan, passes, name));
    writer.finish(properties);
    plan.folder().publish(file, PREFIX + name);
  }

  /** Publishes the part of a chunk that split made, and deletes the chunk. */
  void publishChunk(FedChunk chunk) {
    cover(chunk.start(), chunk.length());
    publish();
    plan.folder().delete(name);
  }

  @Override
  public void close() {
    writer.close();
  }
}
