package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.engine.exchange.Partitioning;
import bigcount.engine.index.Index;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.plan.Input.Route;
import bigcount.job.work.RecordCodec;
import bigcount.job.work.WorkFolder;
import bigcount.value.FieldStyles;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Looks at the inputs, and plans how they reach the workers. If these read keys, {@link
 * QueryPlanner} decides the rest.
 */
public final class Planner {
  /**
   * Among several files, one up to this size is read in place, since split would take longer to
   * start.
   */
  private static final long LARGEST_UNSPLIT_FILE = 24 * Sizes.MB;

  /** A join learns from its inputs which cells it adds, so planning replaces this. */
  private Request request;

  private final WorkFolder folder;
  private final boolean canSplit;
  private final Cutting cutting;
  private final List<Input> inputs = new ArrayList<>();

  /** The first stream, opened to see what it is. Later ones may have no writer yet. */
  private Content firstStream;

  private int firstStreamNumber;
  private int inputCount;
  private ReadingSurvey survey;

  /** The layout of the last plain file, and its stored form. */
  private Layout lastLayout;

  private byte[] lastLayoutBytes;

  public Planner(Request request, WorkFolder folder, boolean canSplit) {
    this.request = request;
    this.folder = folder;
    this.canSplit = canSplit;
    cutting = request.cutting();
  }

  public Plan plan(List<Source> sources) {
    return plan(sources, request.mayJoinInMemory());
  }

  /** The request as {@link #plan} would complete it, for files that an earlier run has planned. */
  public Request settle(List<Source> files) {
    return JoinSides.settle(request, files, Map.of());
  }

  /** The plan for a join whose B has turned out to be too large for memory. */
  public Plan forTwoReadings(Plan plan) {
    if (firstStream == null) {
      return plan;
    }
    Source stored = firstStream.store(inputs.get(firstStreamNumber).source(), folder.newFile());
    return new Planner(request, folder, canSplit)
        .plan(List.of(stored, inputs.get(1).source()), false);
  }

  private Plan plan(List<Source> sources, boolean mayReadOnce) {

    inputCount = sources.size();

    boolean feeds = false;
    long decompressor = 0;
    List<Source> prepared = prepare(sources, mayReadOnce);
    Map<Integer, Head> openStreams =
        firstStream == null ? Map.of() : Map.of(firstStreamNumber, firstStream.head());
    request = JoinSides.settle(request, prepared, openStreams);
    survey = new ReadingSurvey(request, prepared, openStreams);
    for (Source next : prepared) {
      Input input = examine(next);
      inputs.add(input);
      Source source = input.source();
      feeds |= input.route() == Route.FED;

      long own = isFirstStream(input) ? firstStream.decoderMemory() : source.decoderMemory();
      decompressor = Math.max(decompressor, own);
    }

    Budget budget = Budget.of(request, inputCount, feeds, decompressor);
    boolean small = new Workload(request, prepared).fitsOneThread();
    List<Task> tasks = Chunker.cut(request, inputs, small ? 1 : budget.workers());
    long seed = ThreadLocalRandom.current().nextLong();
    KeyShape shape = request.keys().shape();
    Partitioning partitioning = Partitioning.byHash(1, seed);
    FieldStyles styles = null;
    if (!request.runsProgram()) {
      QueryPlanner query =
          new QueryPlanner(request, inputs, survey, folder, openStreams.get(firstStreamNumber));
      shape = query.shape();
      styles = query.styles(shape);
      partitioning = query.partitioning(shape, styles, budget, seed);
    }
    Plan plan =
        new Plan(
            request,
            survey.schema,
            folder,
            shape,
            styles,
            budget,
            partitioning,
            inputs,
            tasks,
            null);
    return plan.withHashing(LineSample.hashingFor(plan));
  }

  /** A stream's content, which can be had once. */
  public Content open(Input input) {
    return isFirstStream(input) ? firstStream : input.source().open();
  }

  private boolean isFirstStream(Input input) {
    return firstStream != null && input.number() == firstStreamNumber;
  }

  private List<Source> prepare(List<Source> sources, boolean mayReadOnce) {
    List<Source> prepared = new ArrayList<>();
    for (Source given : sources) {
      // A is read only once if B is small, which is not known of a stream before it is stored.
      boolean once = mayReadOnce && prepared.isEmpty() && !sources.get(1).isStream();
      if (given.isStream() && firstStream == null) {
        firstStreamNumber = prepared.size();
      }
      prepared.add(prepare(given, request.query().rereadsInput() && !once));
    }
    return prepared;
  }

  private Source prepare(Source source, boolean reread) {
    if (source.isStream()) {
      return firstStream == null ? prepareStream(source, reread) : source;
    }
    return inputCount > 1 ? cutting.prepareOneOfSeveral(source, folder) : source;
  }

  /** A stream that must be read more than once, or from its end, is stored first. */
  private Source prepareStream(Source stream, boolean reread) {
    Content content = stream.openFirst();
    if (reread || cutting.mustStore(content.head())) {
      return content.store(stream, folder.newFile());
    }
    firstStream = content;

    return stream;
  }

  private Input examine(Source source) {
    int number = inputs.size();
    if (source.isStream()) {
      return new Input(number, source, canSplit ? cutting.routeOfStream() : Route.STREAMED, null);
    }
    Head head = source.rawHead();
    if (SavedCounts.areIn(head, request)) {
      SavedCounts.refuseIfRecordsAreNeeded(request, number, source);
      return new Input(number, source, Route.SAVED, null);
    }
    if (!request.runsProgram()
        && head.size() > 1
        && Index.ENVELOPE.opens(head.bytes(), head.size())) {
      throw new Failure(
          source.name() + " is an index, not an input; query it with: bigcount member INDEX FILE");
    }
    Layout layout = source.isPlain() ? layout(source, head) : null;
    return new Input(number, source, route(source, layout), layout);
  }

  /** Files in a row that are laid out alike share one layout, since there may be 100,000. */
  private Layout layout(Source source, Head head) {
    Layout layout = survey.layout(inputs.size(), source.name(), head);
    new LastRowCheck(source, layout, request.keys(inputs.size())).checkFile();
    byte[] bytes = RecordCodec.bytesOf(layout);
    if (!Arrays.equals(bytes, lastLayoutBytes)) {
      lastLayout = layout;
      lastLayoutBytes = bytes;
    }
    return lastLayout;
  }

  private Route route(Source source, Layout layout) {
    RunOptions run = request.run();
    long worthSplitting = run.chunkSize() > 0 ? run.chunkSize() : LARGEST_UNSPLIT_FILE;
    boolean oneOfManySmall = inputCount > 1 && Workload.weight(source) <= worthSplitting;
    boolean bySplit = run.split() == RunOptions.Split.LINES && !oneOfManySmall;
    return cutting.routeOfFile(source, layout, bySplit);
  }
}
