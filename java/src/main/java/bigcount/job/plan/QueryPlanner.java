package bigcount.job.plan;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.engine.table.Partitioning;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.io.countfile.CountFile;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.plan.Input.Route;
import bigcount.job.work.WorkFolder;
import bigcount.print.records.Preambles;
import bigcount.query.Figures;
import bigcount.query.Join;
import bigcount.query.Measure;
import bigcount.query.Query;
import bigcount.query.StepChain;
import bigcount.value.FieldStyles;
import bigcount.value.ValueStyle;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides from the query and the inputs what the keys are, and how workers spread them. A poor
 * choice of partitions costs only time.
 *
 * @param stream the start of the first stream, or null if none is open
 */
record QueryPlanner(
    Request request, List<Input> inputs, ReadingSurvey survey, WorkFolder folder, Head stream) {
  /** What a long stream is taken for. */
  private static final long STREAM_SIZE = Sizes.GB;

  private static final int SAMPLE_BYTES = 4 * Sizes.KB;

  private static final int CACHED_BYTES = 5 * Sizes.MB;

  /** About what a row takes in a merge's table and sort, beside its key. */
  private static final int BYTES_PER_ROW = 40;

  /** A cautious guess at how many times a field would fit into its record. */
  private static final int FIELDS_PER_RECORD = 4;

  /** Past this many, the partitions for leaders may be twice as large. */
  private static final int FEW = 512;

  private static final int MANY_GROUPS = 64;
  private static final int MOST = 4096;
  private static final int SMALLEST_BLOCK = 16 * Sizes.KB;
  private static final long USUAL_CHUNK = 256 * Sizes.MB;
  private static final int BYTES_PER_CHAIN = 100;

  KeyShape shape() {
    Query query = request.query();
    if (query.sortsRecords() || query.rows() == Query.Rows.MATCHED_RECORDS && !query.joins()) {
      checkLayouts();
    }
    Map<Integer, KeyShape> saved = new LinkedHashMap<>();
    boolean hasRecords = stream != null;
    for (Input input : inputs) {
      Source source = input.source();
      // A compressed count file may have to lend its options. Only the first input is unpacked to
      // find that out.
      boolean unpacked = input.number() == 0 && source.isEncoded();
      boolean mayBeSaved = input.route() == Route.SAVED || unpacked && !query.keepsRecords();
      CountFile file = mayBeSaved ? CountFile.in(source, folder) : null;
      if (file != null) {
        saved.put(input.number(), survey.remember(SavedCounts.of(source, file)));
      } else {
        hasRecords |= unpacked || source.isPlain() || query.joins();
      }
    }
    return Shapes.settle(request, inputs, hasRecords, saved);
  }

  private void checkLayouts() {
    List<Source> files = new ArrayList<>();
    List<Layout> layouts = new ArrayList<>();
    for (Input input : inputs) {
      if (input.isPlanned()) {
        files.add(input.source());
        layouts.add(input.plannedLayout());
      }
    }
    Preambles.refuseOtherColumns(files, layouts);
  }

  /** Keys that are listed in order are cheapest if the workers cut them by ranges. */
  private static boolean wantsRanges(Query query, KeyShape shape) {
    if (query.figures() != null) {
      return shape.isGrouped() || query.readsFields() && !tallies(query);
    }
    if (query.order() == Query.Order.WEIGHT) {
      // Sums, groups and changes are ranked in a second merge, which samples hashed keys.
      return !query.isTopN()
          && !shape.isGroupedOrSummed()
          && query.join() != Join.EITHER
          && !shape.isOneNumber();
    }
    // Numbers have an order of their own, unless records travel with them.
    return query.order() != Query.Order.NONE
        && query.limit() == Query.NO_LIMIT
        && (!shape.isOneNumber() || query.sortsRecords());
  }

  /** Every input has the same types, so the first that holds records shows them. */
  FieldStyles styles(KeyShape shape) {
    Figures figures = request.query().figures();
    boolean wanted = shape.isGrouped() || figures != null && request.query().readsFields();
    Layout layout = wanted ? firstLayout() : null;
    List<String> fields = request.keys().shape().groups();
    List<ValueStyle> groups = new ArrayList<>();
    for (int index = 0; index < shape.groups().size(); index++) {
      groups.add(
          layout == null || fields.isEmpty()
              ? survey.saved.styleOf(shape.groups().get(index))
              : styleOf(fields.get(index), layout));
    }
    List<ValueStyle> measured = new ArrayList<>();
    for (Measure measure : figures == null ? List.<Measure>of() : figures.measures()) {
      measured.add(styleOf(measure.field(), layout));
    }
    return new FieldStyles(fields, groups, keyStyles(shape), measured);
  }

  private List<ValueStyle> keyStyles(KeyShape shape) {
    boolean asWritten = !shape.numeric() && request.keys().extract() == null;
    boolean stated = !request.readings().of(0).types().isEmpty() && !request.query().sortsRecords();
    Layout layout = stated && asWritten ? firstLayout() : null;
    List<ValueStyle> styles =
        new ArrayList<>(Collections.nCopies(shape.keys().size(), ValueStyle.TEXT));
    for (Column column : layout == null ? List.<Column>of() : layout.columns()) {
      int index = shape.keys().indexOf(column.field());
      if (index >= 0 && StepChain.afterSteps(column).typeIsStated() && column.style().isTyped()) {
        styles.set(index, column.style());
      }
    }
    return styles;
  }

  private static ValueStyle styleOf(String field, Layout layout) {
    return field == null || layout == null
        ? ValueStyle.TEXT
        : StepChain.afterSteps(layout.column(field)).style();
  }

  private Layout firstLayout() {
    for (Input input : inputs) {
      if (input.isPlanned()) {
        return input.plannedLayout();
      }
      Head head = survey.head(input.number());
      if (head != null && !SavedCounts.areIn(head, request)) {
        return survey.layout(input.number(), head);
      }
    }
    return null;
  }

  /** The draft lacks only this. */
  Partitioning partitioning(Plan draft) {
    KeyShape shape = draft.shape();
    Budget budget = draft.budget();
    long seed = draft.partitioning().seed();
    boolean longStream = stream != null && !stream.complete();
    long size = (longStream ? STREAM_SIZE : 0) + new Workload(request, draft.sources()).weight();
    List<Input> files = new ArrayList<>(inputs);
    files.removeIf(input -> input.source().isStream() || input.route() == Route.SAVED);
    boolean plain = !files.isEmpty() && files.get(0).source().isPlain();
    byte[] first =
        plain && !longStream ? files.get(0).source().bytesAt(0, SAMPLE_BYTES) : new byte[0];
    long memory = Math.min(budget.workerMemory(), budget.threadMemory());
    int count = partitionCount(size, memory, longStream ? stream : Head.of(first));
    if (!wantsRanges(request.query(), shape)) {
      return Partitioning.byHash(count, seed);
    }
    if (count == 1 || request.query().figures() != null && !shape.isGrouped()) {
      return Partitioning.byRanges(List.of(), seed);
    }
    if (request.query().order() == Query.Order.RANDOM) {
      return Partitioning.evenly(count, seed);
    }
    RangeSampler sampler = new RangeSampler(draft, count);
    sampler.addFiles(files);
    if (longStream) {
      sampler.addHead(
          inputs.stream().filter(input -> input.source().isStream()).findFirst().get(), stream);
    }
    List<byte[]> splitters = sampler.splitters();
    return tallies(request.query()) && splitters.size() + 1 < Math.min(count, MANY_GROUPS)
        ? Partitioning.byHash(count, seed)
        : Partitioning.byRanges(splitters, seed);
  }

  /** Values are tallied in their groups' rows only if the groups are many enough to share out. */
  private static boolean tallies(Query query) {
    return query.figures() != null && query.figures().tallies();
  }

  /**
   * A merge is fastest on partitions that fit the cache, and a worker with few of them. {@code
   * memory} is that of one thread, and {@code start} shows how long lines are.
   */
  private int partitionCount(long inputSize, long memory, Head start) {
    if (inputSize < CACHED_BYTES) {
      return 1;
    }
    boolean onlyFields = request.keys().narrows() && !request.query().sortsRecords();
    long size = inputSize / (onlyFields ? FIELDS_PER_RECORD : 1);
    long each = CACHED_BYTES;
    if (request.query().mayPrune() && !request.keys().shape().isGroupedOrSummed()) {
      // Few of the rows reach a table, so the cache matters less.
      int usual = Sizes.clamp(memory / 32, CACHED_BYTES, 2 * CACHED_BYTES);
      each = Sizes.clamp(size / FEW, usual, 2 * usual);
    } else {
      int lines = Search.count(start.bytes(), 0, Math.min(start.size(), SAMPLE_BYTES), '\n');
      size += inputSize / SAMPLE_BYTES * lines * BYTES_PER_ROW;
    }
    long count = size / each;
    if (request.query().keepsRecords()) {
      // Such a merge keeps track of each chunk's share of each partition to its end.
      long chunkSize = request.run().chunkSizeOr(USUAL_CHUNK);
      count = Math.min(count, memory / 4 / BYTES_PER_CHAIN / Sizes.divideUp(inputSize, chunkSize));
    }
    return Sizes.clamp(count, 1, Sizes.clamp(memory / 3 / SMALLEST_BLOCK, 1, MOST));
  }
}
