package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.command.Command;
import bigcount.command.SelectRows;
import bigcount.countfile.CountFile;
import bigcount.format.Layout;
import bigcount.index.Index;
import bigcount.key.KeyProfile;
import bigcount.merge.Join;
import bigcount.plan.Input.Route;
import bigcount.source.Content;
import bigcount.source.Decoding;
import bigcount.source.Head;
import bigcount.source.Source;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Looks at the inputs and makes the plan. */
public final class Planner {
  /** Up to this much, one thread is done before a second would help. */
  private static final long ONE_THREAD_INPUT = 24 * Sizes.MB;

  /**
   * Among several files, one up to this size is read in place, since split would take longer to
   * start.
   */
  private static final long LARGEST_UNSPLIT_FILE = 24 * Sizes.MB;

  /** Worker JVMs and a merge JVM cost a quarter of a second, which up to here is much of a job. */
  public static final long ONE_JVM_INPUT = 2 * Sizes.GB;

  /** What a long stream is taken for. */
  private static final long STREAM_SIZE = Sizes.GB;

  /** From this many files on, threads pay for looking at them. */
  private static final int MANY_FILES = 1000;

  private final Request request;
  private final WorkFolder folder;
  private final boolean canSplit;
  private final List<Input> inputs = new ArrayList<>();

  /** The first stream, opened to see what it is. Later ones may have no writer yet. */
  private Content firstStream;

  private Source firstStreamSource;

  public Planner(Request request, WorkFolder folder, boolean canSplit) {
    this.request = request;
    this.folder = folder;
    this.canSplit = canSplit;
  }

  /** Looks at every operand, so that a mistyped name fails before any work. */
  public static List<Source> inspect(Request request) {
    List<String> operands = request.operands();
    Decoding[] decodings = {request.decoding(0), request.decoding(1)};
    Source[] sources = new Source[operands.size()];
    int threads = sources.length < MANY_FILES ? 1 : Runtime.getRuntime().availableProcessors();
    Parallel.forEach(
        sources.length,
        threads,
        at -> sources[at] = Source.inspect(operands.get(at), decodings[at == 1 ? 1 : 0]));
    refuseStreamsNamedTwice(operands, sources);
    return Arrays.asList(sources);
  }

  /** The second reader would find nothing, or would wait for ever. */
  private static void refuseStreamsNamedTwice(List<String> operands, Source[] sources) {
    Set<Object> seen = new HashSet<>();
    for (int at = 0; at < sources.length && sources.length > 1; at++) {
      boolean standard = Source.isStandardInput(operands.get(at));
      boolean again = standard && !seen.add("-");
      if (sources[at].kind() == Source.Kind.STREAM) {
        Object key = fileKey(standard ? "/dev/stdin" : operands.get(at));
        again |= !key.equals(fileKey("/dev/null")) && !seen.add(key);
      }
      if (again) {
        throw new Failure(
            sources[at].name()
                + " is named twice, but can be read only once; save it in a file first");
      }
    }
  }

  private static Object fileKey(String name) {
    try {
      return Files.readAttributes(Path.of(name), BasicFileAttributes.class).fileKey();
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }

  public Plan plan(List<Source> sources) {
    return plan(sources, request.mayJoinInMemory());
  }

  /** The plan for a join whose B has turned out to be too large for memory. */
  public Plan forTwoReadings(Plan plan) {
    if (firstStream == null) {
      return plan;
    }
    Source stored = firstStream.store(firstStreamSource, folder.newFile());
    return new Planner(request, folder, canSplit)
        .plan(List.of(stored, inputs.get(1).source()), false);
  }

  private Plan plan(List<Source> sources, boolean mayReadOnce) {
    Map<String, KeyProfile> saved = new LinkedHashMap<>();
    boolean hasRecords = false;
    long decompressor = 0;
    for (Source given : sources) {
      // A is read only once if B is small, which is not known of a stream before it is stored.
      boolean once = mayReadOnce && inputs.isEmpty() && sources.get(1).kind() != Source.Kind.STREAM;
      Input input = examine(prepare(given, request.command().rereadsInput() && !once));
      inputs.add(input);
      Source source = input.source();
      if (input.route() == Route.SAVED) {
        saved.put(source.name(), SavedCounts.open(source).profile());
      } else if (input.number() == 0 && source.kind() == Source.Kind.ENCODED) {
        hasRecords = !addIfSaved(source, saved);
      } else {
        hasRecords |=
            source.kind() == Source.Kind.PLAIN
                || source == firstStreamSource
                || request.command().join() != Join.ALL;
      }
      decompressor =
          Math.max(
              decompressor,
              source == firstStreamSource ? firstStream.decoderMemory() : source.decoderMemory());
    }
    checkLayouts();
    KeyProfile profile = Profiles.settle(request, hasRecords, saved, sources.get(0).name());
    Budget budget = Budget.of(request, canSplit && has(Route.FED), decompressor);
    boolean small = request.mayRunInOneJvm() && Chunker.weight(inputs) <= ONE_THREAD_INPUT;
    List<Task> tasks = Chunker.cut(request, inputs, small ? 1 : budget.workers());
    return new Plan(request, folder, profile, budget, partitioning(profile, budget), inputs, tasks);
  }

  /**
   * A compressed count file may have to lend its options. Only the first input is unpacked to find
   * that out.
   */
  private boolean addIfSaved(Source source, Map<String, KeyProfile> saved) {
    if (request.command().keepsRecords() || request.command().runsProgram()) {
      return false;
    }
    try (Content content = source.open()) {
      if (holdsCounts(request, content.head())) {
        saved.put(
            source.name(), SavedCounts.open(content.store(source, folder.newFile())).profile());
      }
      return !saved.isEmpty();
    }
  }

  private void checkLayouts() {
    List<Source> files = new ArrayList<>();
    List<Layout> layouts = new ArrayList<>();
    for (Input input : inputs) {
      if (input.plannedLayout().isPresent()) {
        files.add(input.source());
        layouts.add(input.plannedLayout().get());
      }
    }
    request.command().checkLayouts(files, layouts);
  }

  /** Whether the first JVM does the tasks itself. One packed file cannot be shared out anyway. */
  public static boolean fitsOneJvm(Request request, List<Input> inputs) {
    boolean indivisible =
        inputs.size() == 1 && inputs.get(0).source().kind() == Source.Kind.ENCODED;
    return request.mayRunInOneJvm() && (indivisible || Chunker.weight(inputs) <= ONE_JVM_INPUT);
  }

  /** A stream's content, which can be had once. */
  public Content open(Source source) {
    return source == firstStreamSource ? firstStream : source.open();
  }

  private Source prepare(Source source, boolean reread) {
    if (source.kind() == Source.Kind.STREAM) {
      return firstStream == null ? prepareStream(source, reread) : source;
    }
    boolean tiny = source.kind() == Source.Kind.ENCODED && source.size() < Head.SIZE / 4;
    return tiny && request.command().runsProgram() && request.operands().size() > 1
        ? unpackIfTiny(source)
        : source;
  }

  /** As a plain file it can share a chunk of map with others. */
  private Source unpackIfTiny(Source source) {
    try (Content content = source.open()) {
      if (!content.head().complete()) {
        return source;
      }
      Source copy = content.store(source, folder.newFile());
      source.checkUnchanged();
      return copy.kind() == Source.Kind.PLAIN ? copy : source;
    }
  }

  /** A stream that must be read more than once, or from its end, is stored first. */
  private Source prepareStream(Source stream, boolean reread) {
    Content content = stream.openFirst();
    // An archive turns out to hold a second file only at its end, too late for a program that has
    // run.
    boolean archive = request.command().runsProgram() && !content.head().name().isEmpty();
    if (reread || archive || holdsCounts(request, content.head())) {
      return content.store(stream, folder.newFile());
    }
    firstStream = content;
    firstStreamSource = stream;
    return stream;
  }

  /** To map, a count file is bytes like any other. */
  public static boolean holdsCounts(Request request, Head head) {
    return !request.command().runsProgram() && CountFile.ENVELOPE.opens(head.bytes(), head.size());
  }

  private Input examine(Source source) {
    int number = inputs.size();
    if (source.kind() == Source.Kind.STREAM) {
      return new Input(number, source, Route.FED, Optional.empty());
    }
    Head head = source.rawHead();
    if (holdsCounts(request, head)) {
      SavedCounts.refuseIfRecordsAreNeeded(request, number, source);
      return new Input(number, source, Route.SAVED, Optional.empty());
    }
    if (!request.command().runsProgram()
        && head.size() > 1
        && Index.ENVELOPE.opens(head.bytes(), head.size())) {
      throw new Failure(
          source.name() + " is an index, not an input; query it with: bigcount member INDEX FILE");
    }
    Optional<Layout> layout =
        source.kind() == Source.Kind.PLAIN ? layout(source, head) : Optional.empty();
    return new Input(number, source, route(source, layout), layout);
  }

  /** Files in a row that are laid out alike share one layout, since there may be 100,000. */
  private Optional<Layout> layout(Source source, Head head) {
    Layout layout = request.findLayout(inputs.size(), source.name(), head);
    Optional<Layout> last =
        inputs.isEmpty() ? Optional.empty() : inputs.get(inputs.size() - 1).plannedLayout();
    boolean alike =
        last.isPresent()
            && Arrays.equals(RecordWriter.bytesOf(last.get()), RecordWriter.bytesOf(layout));
    return alike ? last : Optional.of(layout);
  }

  private Route route(Source source, Optional<Layout> layout) {
    RunOptions run = request.run();
    boolean map = request.command().runsProgram();
    long worthSplitting = run.chunkSize() > 0 ? run.chunkSize() : LARGEST_UNSPLIT_FILE;
    boolean oneOfManySmall =
        request.operands().size() > 1 && Chunker.weight(source) <= worthSplitting;
    // The feeder leaves out a line whose quote never closes, which would shift a second reading.
    boolean mayHaveGaps =
        request.command() instanceof SelectRows
            && request.keys().tolerance().skipBad()
            && (layout.isEmpty() || layout.get().quotesLineEnds());
    if (run.split() != RunOptions.Split.LINES || oneOfManySmall || mayHaveGaps) {
      return map && layout.isEmpty() ? Route.FED : Route.IN_PLACE;
    }
    // split knows nothing of quotes, encodings or line numbers, and a job array needs its chunks
    // first.
    if (map || run.slurm() || layout.isEmpty() || layout.get().quotesLineEnds()) {
      return Route.FED;
    }
    return source.size() > layout.get().bodyStart() ? Route.SPLIT : Route.IN_PLACE;
  }

  private boolean has(Route route) {
    for (Input input : inputs) {
      if (input.route() == route) {
        return true;
      }
    }
    return false;
  }

  /** A little of the first file, if it can be read as it is. */
  private static Head start(List<Input> files) {
    boolean plain = !files.isEmpty() && files.get(0).source().kind() == Source.Kind.PLAIN;
    return Head.of(
        plain ? files.get(0).source().bytesAt(0, PartitionCount.SAMPLE_BYTES) : new byte[0]);
  }

  private Partitioning partitioning(KeyProfile profile, Budget budget) {
    long seed = ThreadLocalRandom.current().nextLong();
    boolean longStream = firstStream != null && !firstStream.head().complete();
    long size = longStream ? STREAM_SIZE : 0;
    List<Input> files = new ArrayList<>();
    for (Input input : inputs) {
      size += Chunker.weight(input.source());
      if (input.route() != Route.SAVED && input.source().kind() != Source.Kind.STREAM) {
        files.add(input);
      }
    }
    long memory = Math.min(budget.workerMemory(), budget.threadMemory());
    int count =
        PartitionCount.of(request, size, memory, longStream ? firstStream.head() : start(files));

    Command command = request.command();
    if (!command.ordersKeys() || profile.numeric() && !command.sortsRecords()) {
      return Partitioning.byHash(count, seed);
    }
    if (count == 1) {
      return Partitioning.byRanges(List.of(), seed);
    }
    RangeSampler sampler = new RangeSampler(request, profile, count, seed);
    sampler.addFiles(files);
    if (longStream) {
      for (Input input : inputs) {
        if (input.source() == firstStreamSource) {
          sampler.addHead(input.number(), firstStreamSource, firstStream.head());
        }
      }
    }
    return Partitioning.byRanges(sampler.splitters(), seed);
  }
}
