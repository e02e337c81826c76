package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.countfile.CountFile;
import bigcount.format.LayoutFinder;
import bigcount.index.Index;
import bigcount.key.KeyProfile;
import bigcount.plan.Input.Route;
import bigcount.source.Content;
import bigcount.source.Decoding;
import bigcount.source.Head;
import bigcount.source.Source;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Looks at the inputs and makes the plan. */
public final class Planner {
  /** Up to this much, one JVM is done before several would have started. */
  public static final long SMALL_INPUT = 24 * Sizes.MB;

  /** What a long stream is taken for. */
  private static final long STREAM_SIZE = Sizes.GB;

  private final Request request;
  private final WorkFolder folder;
  private final boolean withScript;
  private final List<Input> inputs = new ArrayList<>();

  /** The first stream, opened to see what it is. Later ones may have no writer yet. */
  private Content firstStream;

  private Source firstStreamSource;

  public Planner(Request request, WorkFolder folder, boolean withScript) {
    this.request = request;
    this.folder = folder;
    this.withScript = withScript;
  }

  /** Looks at every operand, so that a mistyped name fails before any work. */
  public static List<Source> inspect(List<String> operands, Decoding decoding) {
    List<Source> sources = new ArrayList<>();
    boolean standardInput = false;
    for (String operand : operands) {
      // Standard input is used up the first time that it is named.
      boolean again = standardInput && Source.isStandardInput(operand);
      standardInput |= Source.isStandardInput(operand);
      sources.add(Source.inspect(again ? "/dev/null" : operand, decoding));
    }
    return sources;
  }

  public Plan plan(List<Source> sources) {
    List<Source> raw = new ArrayList<>();
    List<Source> saved = new ArrayList<>();
    List<KeyProfile> savedProfiles = new ArrayList<>();
    long decompressor = 0;
    for (Source given : sources) {
      Source source = given.kind() == Source.Kind.STREAM ? prepareStream(given) : given;
      Route route = route(source, sources.size());
      inputs.add(new Input(inputs.size(), source, route));
      (route == Route.SAVED ? saved : raw).add(source);
      if (route == Route.SAVED) {
        savedProfiles.add(Profiles.of(source));
      }
      decompressor = Math.max(decompressor, source.decoderMemory());
    }
    KeyProfile profile = Profiles.settle(request, raw, savedProfiles);
    for (int index = 0; index < saved.size(); index++) {
      Profiles.checkFit(
          saved.get(index).name(), savedProfiles.get(index), profile, request.numericImplied());
    }
    Budget budget = Budget.of(request.run(), withScript && has(Route.FED), decompressor);
    List<Task> tasks =
        Chunker.cut(request, inputs, isSmall(request, inputs) ? 1 : budget.workers());
    return new Plan(request, folder, profile, budget, partitioning(profile, budget), inputs, tasks);
  }

  /** Whether the first JVM does the tasks itself. */
  public static boolean isSmall(Request request, List<Input> inputs) {
    return request.run().mayRunInOneJvm() && Chunker.weight(inputs) <= SMALL_INPUT;
  }

  /** A stream's content, which can be had once. */
  public Content open(Source source) {
    return source == firstStreamSource ? firstStream : source.open();
  }

  /** A stream that must be read more than once, or from its end, is stored first. */
  private Source prepareStream(Source stream) {
    if (firstStream != null) {
      return stream;
    }
    Content content = stream.open();
    if (request.command().rereadsInput() || isCountFile(content.head())) {
      return content.store(stream, folder.newFile());
    }
    firstStream = content;
    firstStreamSource = stream;
    return stream;
  }

  public static boolean isCountFile(Head head) {
    return CountFile.ENVELOPE.opens(head.bytes(), head.size());
  }

  private Route route(Source source, int sourceCount) {
    if (source.kind() == Source.Kind.STREAM) {
      return Route.FED;
    }
    byte[] start = source.bytesAt(0, CountFile.ENVELOPE.header().length);
    if (CountFile.ENVELOPE.opens(start, start.length)) {
      return Route.SAVED;
    }
    if (start.length > 1 && Index.ENVELOPE.opens(start, start.length)) {
      throw new Failure(
          source.name() + " is an index, not an input; query it with: bigcount member INDEX FILE");
    }
    RunOptions run = request.run();
    long worthSplitting = run.chunkSize() > 0 ? run.chunkSize() : SMALL_INPUT;
    boolean oneOfManySmall = sourceCount > 1 && Chunker.weight(source) <= worthSplitting;
    if (run.split() != RunOptions.Split.LINES
        || oneOfManySmall
        || request.command().rereadsInput()) {
      return Route.IN_PLACE;
    }
    // split knows nothing of quotes or encodings.
    boolean fed =
        source.kind() == Source.Kind.ENCODED
            || LayoutFinder.find(request.keys(), source.name(), source.rawHead()).quotesLineEnds();
    return fed ? Route.FED : Route.SPLIT;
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
  private static Head start(List<Source> files) {
    boolean plain = !files.isEmpty() && files.get(0).kind() == Source.Kind.PLAIN;
    return Head.of(plain ? files.get(0).bytesAt(0, PartitionCount.SAMPLE_BYTES) : new byte[0]);
  }

  private Partitioning partitioning(KeyProfile profile, Budget budget) {
    long seed = ThreadLocalRandom.current().nextLong();
    boolean longStream = firstStream != null && !firstStream.head().complete();
    long size = longStream ? STREAM_SIZE : 0;
    List<Source> files = new ArrayList<>();
    for (Input input : inputs) {
      size += Chunker.weight(input.source());
      if (input.route() != Route.SAVED && input.source().kind() != Source.Kind.STREAM) {
        files.add(input.source());
      }
    }
    long memory = Math.min(budget.workerMemory(), budget.threadMemory());
    int count =
        PartitionCount.of(request, size, memory, longStream ? firstStream.head() : start(files));

    if (!request.command().ordersKeys() || profile.numeric()) {
      return Partitioning.byHash(count, seed);
    }
    if (count == 1) {
      return Partitioning.byRanges(List.of(), seed);
    }
    RangeSampler sampler = new RangeSampler(request.keys(), profile, count, seed);
    sampler.addFiles(files);
    if (longStream) {
      sampler.addHead(firstStreamSource, firstStream.head());
    }
    return Partitioning.byRanges(sampler.splitters(), seed);
  }
}
