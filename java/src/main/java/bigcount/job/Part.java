package bigcount.job;

import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.countfile.KeyProfile;
import bigcount.input.BlockReader;
import bigcount.input.KeyReader;
import bigcount.input.KeySpec;
import bigcount.input.Layout;
import bigcount.input.Source;
import bigcount.query.Bench;
import bigcount.query.Query;
import bigcount.table.KeyHasher;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One count file of a job, while it is written. It gets its name only when it is whole. */
final class Part implements AutoCloseable {
  static final String PREFIX = "part.";

  /** The properties that {@link Parts} checks. */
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
  private final Job job;
  private final String name;
  private final KeySpec keys;
  private final Path file;
  private final CountFileWriter writer;
  private final Bench bench;
  private final PassNotes passes;
  private final Progress progress;
  private final Map<String, String> properties = new HashMap<>();
  private KeySink[] sinks;

  Part(Job job, String name, int threads, long memory) {
    this.job = job;
    this.name = name;
    KeyProfile profile = job.profile();
    keys =
        job.keys()
            .withShape(new KeySpec.Shape(profile.numeric(), profile.ignoreCase(), profile.trim()));
    file = job.folder().newFile();
    writer = new CountFileWriter(file);
    passes = new PassNotes(job.folder());
    bench = new Bench(writer, job.partitioning(), memory, passes.notes());
    progress =
        new Progress(
            job.request().run().display().progress()
                ? job.folder().resolve("progress." + name)
                : null);
    sinks = new KeySink[threads];
  }

  static String stamp(Job job, PassNotes passes, String name) {
    return job.id() + " " + KeyHasher.fingerprint() + " " + passes.number() + " " + name;
  }

  Bench bench() {
    return bench;
  }

  private KeySink sink(int thread) {
    if (sinks[thread] == null) {
      sinks[thread] = job.request().query().sink(bench);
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
    if (layout.header().length > 0 && job.request().query().keepsKeyless()) {
      set(HEADER + input.number(), new String(layout.header(), StandardCharsets.ISO_8859_1));
    }
  }

  void read(BlockReader blocks, Layout layout) {
    Parallel.run(
        sinks.length,
        thread -> {
          Totals own = new Totals();
          new KeyReader(keys, layout, job.profile().origin(), sink(thread), own)
              .read(blocks, progress);
          synchronized (totals) {
            totals.add(own);
          }
        });
  }

  void readSaved(Source source) {
    if (job.request().query().need() == Query.Need.RECORDS) {
      throw new Failure(
          source.name() + " holds saved counts, and this command needs the lines themselves");
    }
    CountFile saved = CountFile.open(source.name(), source.path());
    KeyProfile profile = Profiles.of(source.name(), saved);
    Profiles.checkFit(source.name(), profile, job.profile(), job.request().numericImplied());
    KeySink sink = sink(0);
    if (job.profile().numeric() && !profile.numeric()) {
      sink = KeyReader.asNumbers(source.name(), keys, sink, totals);
    } else {
      for (Chain chain : saved.chains()) {
        totals.add(Outcome.COUNTED, chain.total());
      }
    }
    try (ChainReader reader = new ChainReader()) {
      reader.feed(new ChainReader.Walk(saved.chains()), sink);
    }
    totals.addBytes(source.size());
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
    set(STAMP, stamp(job, passes, name));
    writer.finish(properties);
    job.folder().publish(file, PREFIX + name);
  }

  @Override
  public void close() {
    writer.close();
  }
}
