package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.command.Command;
import bigcount.engine.table.Partitioning;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.plan.Input.Route;
import bigcount.job.work.RecordCodec;
import bigcount.job.work.WorkFolder;
import bigcount.query.Query;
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

  private final List<Input> inputs = new ArrayList<>();

  /** The first stream, opened to see what it is. Later ones may have no writer yet. */
  private Content firstStream;

  private int firstStreamNumber;

  private ReadingSurvey survey;

  /** The layout of the last plain file, and its stored form. */
  private Layout lastLayout;

  private byte[] lastLayoutBytes;

  public Planner(Request request, WorkFolder folder, boolean canSplit) {
    this.request = request;
    this.folder = folder;
    this.canSplit = canSplit;
  }

  /** The plan that an earlier run left in the folder, with this request. */
  public Plan stored() {
    Plan plan = Plan.load(folder);
    survey(plan.sources(), Map.of());
    return plan.with(request, folder);
  }

  /** Completes the request with what only its inputs can tell. */
  private void survey(List<Source> sources, Map<Integer, Head> openStreams) {
    Command settled = request.command().settle(() -> JoinSides.of(request, sources, openStreams));
    survey = new ReadingSurvey(request.with(settled), sources, openStreams);
    request = survey.request;
  }

  /** The plan for a join whose B has turned out to be too large for memory. */
  public Plan forTwoReadings(Plan plan) {
    if (firstStream == null) {
      return plan;
    }
    Source stored = firstStream.store(folder.newFile());
    return new Planner(request, folder, canSplit).plan(List.of(stored, inputs.get(1).source()));
  }

  public Plan plan(List<Source> sources) {
    boolean feeds = false;
    long decompressor = 0;
    List<Source> prepared = prepare(sources);
    Map<Integer, Head> openStreams =
        firstStream == null ? Map.of() : Map.of(firstStreamNumber, firstStream.head());
    survey(prepared, openStreams);
    for (Source source : prepared) {
      Input input = examine(source, prepared.size() > 1);
      inputs.add(input);
      feeds |= input.route() == Route.FED;

      long own = isFirstStream(input) ? firstStream.decoderMemory() : source.decoderMemory();
      decompressor = Math.max(decompressor, own);
    }

    Budget budget = Budget.of(request, inputs.size(), feeds, decompressor);
    boolean small = new Workload(request, prepared).fitsOneThread();
    List<Task> tasks = Chunker.cut(request, inputs, small ? 1 : budget.workers());
    QueryPlanner query =
        new QueryPlanner(request, inputs, survey, folder, openStreams.get(firstStreamNumber));
    KeyShape shape = request.runsProgram() ? request.keys().shape() : query.shape();
    FieldStyles styles = query.styles(shape);
    Partitioning whole = Partitioning.byHash(1, ThreadLocalRandom.current().nextLong());
    Plan draft =
        new Plan(request, survey.schema, folder, shape, styles, budget, whole, inputs, tasks, null);
    return request.runsProgram()
        ? draft
        : draft.spreading(query.partitioning(draft), LineSample.hashingFor(draft));
  }

  /** A stream's content, which can be had once. */
  public Content open(Input input) {
    Content content = isFirstStream(input) ? firstStream : input.source().open();
    List<Source> files =
        content.isArchive() ? Operands.filesOf(input.source(), content, request, folder) : null;
    if (files != null && files.size() != 1) {
      throw new Failure(
          input.source().name()
              + " is an archive of several files behind another pipe; name it first, or save it in a file");
    }
    return files == null ? content : files.get(0).open();
  }

  private boolean isFirstStream(Input input) {
    return firstStream != null && input.number() == firstStreamNumber;
  }

  /** Stores what cannot be read as it comes, and opens the first stream that can. */
  private List<Source> prepare(List<Source> sources) {
    boolean mayReadOnce = request.mayJoinInMemory() && sources.size() == 2;
    List<Source> prepared = new ArrayList<>();
    for (Source source : sources) {
      if (!source.isStream() || firstStream != null) {
        prepared.add(request.runsProgram() && sources.size() > 1 ? unpackIfTiny(source) : source);
        continue;
      }
      Content content = source.openFirst();
      // A is read only once if B is small, which is not known of a stream before it is stored.
      boolean once = mayReadOnce && prepared.isEmpty() && !sources.get(1).isStream();
      if (content.isArchive()) {
        prepared.addAll(Operands.filesOf(source, content, request, folder));
      } else if (request.query().rereadsInput() && !once
          || SavedCounts.areIn(content.head(), request)) {
        // A count file is read from its end.
        prepared.add(content.store(folder.newFile()));
      } else {
        firstStream = content;
        firstStreamNumber = prepared.size();
        prepared.add(source);
      }
    }
    return Operands.requireFiles(prepared, request);
  }

  /** As a plain file, it can share a chunk of map with others. */
  private Source unpackIfTiny(Source file) {
    if (!file.isEncoded() || file.size() >= Head.SIZE / 4) {
      return file;
    }
    try (Content content = file.open()) {
      if (!content.head().complete()) {
        return file;
      }
      Source copy = content.store(folder.newInput());
      file.checkUnchanged();
      return copy;
    }
  }

  private Input examine(Source source, boolean amongOthers) {
    int number = inputs.size();
    if (source.isStream()) {
      // Copying a stream into chunks costs more than counting it, so split gets it only on request.
      boolean inPlace = request.run().split() == RunOptions.Split.RANGES && !request.run().slurm();
      boolean counted = !canSplit || inPlace && !request.runsProgram() || request.mayRunInOneJvm();
      return new Input(number, source, counted ? Route.STREAMED : Route.FED, null);
    }
    // Any other input is looked at when it is opened.
    Head head = source.isPlain() ? survey.head(number) : Head.of(new byte[0]);
    if (SavedCounts.areIn(head, request)) {
      SavedCounts.refuseIfRecordsAreNeeded(request, source);
      return new Input(number, source, Route.SAVED, null);
    }
    Layout layout = source.isPlain() ? layout(source, head, amongOthers) : null;
    return new Input(number, source, route(source, layout, amongOthers), layout);
  }

  /** Files in a row that are laid out alike share one layout, since there may be 100,000. */
  private Layout layout(Source source, Head head, boolean amongOthers) {
    Layout layout = survey.layout(inputs.size(), head);
    new LastRowCheck(source, layout, request.keys(source.given())).checkFile();
    byte[] bytes = amongOthers ? RecordCodec.bytesOf(layout) : new byte[0];
    if (!Arrays.equals(bytes, lastLayoutBytes)) {
      lastLayout = layout;
      lastLayoutBytes = bytes;
    }
    return lastLayout;
  }

  private Route route(Source file, Layout layout, boolean amongOthers) {
    RunOptions run = request.run();
    long worthSplitting = run.chunkSizeOr(LARGEST_UNSPLIT_FILE);
    boolean oneOfManySmall = amongOthers && Workload.weight(file) <= worthSplitting;
    if (run.split() == RunOptions.Split.LINES && !oneOfManySmall) {
      return routeUnderSplit(request, file, layout);
    }
    if (layout == null && !amongOthers && !file.isPacked() && request.mayRunInOneJvm()) {
      // It cannot be cut, but is decoded faster than one thread can count it.
      return Route.STREAMED;
    }
    return request.runsProgram() && layout == null ? Route.FED : Route.IN_PLACE;
  }

  /** For a file that split is wanted for. The layout is null unless the file is plain. */
  static Route routeUnderSplit(Request request, Source file, Layout layout) {
    // split knows nothing of quotes or encodings.
    boolean needsFeeder = layout == null || layout.spansLines();
    // The feeder leaves out a line whose quote never closes, which would shift a second reading.
    boolean mayHaveGaps = needsFeeder && request.keys().tolerance().skipBad();
    if (mayHaveGaps && request.query().rows() == Query.Rows.MATCHED_RECORDS
        || file.excerpt().from() > 0) {
      return Route.IN_PLACE;
    }
    // A job array needs its chunks before it is submitted, and map the lines at which they start.
    if (needsFeeder || request.run().slurm() || request.runsProgram()) {
      return Route.FED;
    }
    return file.size() > layout.bodyStart() ? Route.SPLIT : Route.IN_PLACE;
  }
}
