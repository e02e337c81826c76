package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Slices;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.CountsFormat;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.query.Condition;
import bigcount.query.Evaluator;
import bigcount.query.Expression;
import bigcount.query.FieldSink;
import bigcount.query.KeySpec;
import bigcount.query.LineFilter;
import bigcount.query.OtherFields;
import bigcount.query.PresenceCheck;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import bigcount.value.Type;
import bigcount.value.key.KeyShape;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/** Turns blocks into batches of keys for one sink, on one thread. */
public final class KeyReader {
  /** Below this, setting up a tally costs more than it saves. */
  private static final int SMALLEST_TALLIED_BLOCK = 16 * Sizes.KB;

  /** Keeps a tally's 32-bit counters from overflowing. */
  private static final long MOST_TALLIED_BYTES = Sizes.GB;

  private final KeySpec spec;
  private final Layout layout;
  private final KeySink sink;
  private final Totals totals;
  private final Block block;
  private final Records records;
  private final Cutter valueCutter;

  private final RecordFields fields;
  private final StepChain chain;

  /** The last steps, which a tally's keys take too. */
  private final List<Records.Step> keySteps = new ArrayList<>();

  /** Whether a record is its key, so that a tally can count it unseen. */
  private final boolean talliable;

  private final boolean everyRecord;

  private final boolean keepsEmpty;
  private final LineFilter filter;
  private DigitTally tally;
  private long talliedBytes;

  public KeyReader(KeySpec spec, Layout layout, KeyShape shape, KeySink sink, Totals totals) {
    this.spec = spec;
    this.layout = layout;
    this.sink = sink;
    this.totals = totals;
    block = new Block(layout);
    records = new Records(totals, spec.tolerance());
    records.separator = layout.separator();
    keepsEmpty = spec.tolerance().keepEmpty() && !layout.isList();
    filter = spec.filters().onText() ? new LineFilter(spec.filters()) : null;
    valueCutter = layout.isList() ? layout.format().newCutter() : block.cutter;
    fields = new RecordFields(layout, block.cutter, shape.trim());
    chain = new StepChain(layout, fields, spec.made().lets());
    addFilters();
    if (spec.rows() == KeySpec.Rows.MATCHED) {
      // A record that has passed the filters, and yields no key, is in no B.
      chain.add(batch -> batch.keepsKeyless = true);
    }
    boolean printedKeys =
        layout.format() instanceof CountsFormat && (shape.isQuoted() || shape.fieldCount() > 1);
    if (printedKeys) {
      keySteps.add(new JoinedKeys(shape, shape.isQuoted(), sink));
    } else if (sink.form().fields() != KeyForm.Fields.NONE) {
      keySteps.add(newKeyBuilder(shape.withOrigin(layout.origin())));
    }
    boolean keysRows = spec.rows() != KeySpec.Rows.UNUSED && !spec.isWholeRecord();
    if (keysRows && !spec.tolerance().keepEmpty()) {
      keySteps.add(new EmptyKeys(shape.fieldCount() - 1));
    }
    if (spec.shape().isSummed()) {
      Column column = layout.column(spec.shape().sum());
      chain.add(new SumColumn(chain.values(column, Type.NUMBER)));
    }
    if (sink instanceof FieldSink wantsMore) {
      wantsMore.addSteps(chain);
    }
    everyRecord = sink.form().everyRecord();
    talliable =
        chain.isEmpty() && (filter == null || layout.isList()) && fields.isIdle() && !everyRecord;
    chain.add(this::deliver);
  }

  /** Filters come first, so that nothing more is asked of a record that they drop. */
  private void addFilters() {
    Set<String> optional = new LinkedHashSet<>(Expression.fields(spec.filters().tests()));
    optional.addAll(spec.operands());
    if (spec.others().use() != OtherFields.Use.PROBED) {
      optional.addAll(spec.others().all());
    }
    for (String field : optional) {
      checkPresence(field, layout.column(field));
    }
    List<String> captured = spec.captureFilters();
    for (int index = 0; index < captured.size(); index++) {
      checkPresence(spec.made().captures().get(index).field(), layout.column(captured.get(index)));
    }
    if (!spec.filters().days().isEmpty()) {
      new Evaluator(chain).filter(spec.filters().ofDays());
    }
    for (String field : captured) {
      chain.value(layout.column(field));
    }
    for (Expression test : spec.filters().tests()) {
      for (Condition condition : Expression.leaves(Condition.class, List.of(test))) {
        findCountedItems(layout.column(condition.field()));
      }
      new Evaluator(chain).filter(test);
    }
  }

  private void checkPresence(String field, Column column) {
    if (!column.isWholeRecord()) {
      chain.add(new PresenceCheck(field, fields.source(column)));
    }
  }

  /** A test on the very items that are counted chooses among them, and not among the records. */
  private void findCountedItems(Column tested) {
    for (String field :
        Steps.findItems(tested.steps()) ? spec.countedFields() : List.<String>of()) {
      Column counted = layout.column(field);
      int shared = Arrays.mismatch(tested.steps().toArray(), counted.steps().toArray());
      if (counted.number() == tested.number()) {
        chain.value(shared < 0 ? tested : tested.withSteps(tested.steps().subList(0, shared)));
      }
    }
  }

  private KeyBuilder newKeyBuilder(KeyShape shape) {
    List<Column> columns = new ArrayList<>();
    List<Slices> keys = new ArrayList<>();
    for (String key : spec.shape().keys()) {
      Column column = layout.column(key);
      columns.add(ordered(column));
      if (spec.extract() != null) {
        column = column.asField(key, List.of(spec.extract()));
      }
      if (spec.narrows() || spec.shape().isGrouped()) {
        keys.add(chain.value(column));
      }
    }
    List<Slices> groups = new ArrayList<>();
    for (String group : spec.shape().groups()) {
      groups.add(chain.value(layout.column(group)));
    }
    return new KeyBuilder(shape, groups, keys, columns, sink);
  }

  /**
   * The column with the type that puts its keys in order. Only records that are sorted may have
   * another than text.
   */
  private Column ordered(Column column) {
    Column read = StepChain.afterSteps(column);
    // Steps that keep the text give the very column back, and its equals is slow to link.
    boolean moments = read.type() == Type.TIME && read == column;
    boolean typed =
        spec.rows() == KeySpec.Rows.SORTED
            && spec.extract() == null
            && (moments || read.typeIsStated());
    return typed ? read.withTimes(read.times().needingYear()) : read.withType(Type.TEXT);
  }

  public void read(BlockReader blocks) {
    read(blocks, length -> {});
  }

  /** Reads until the blocks end, and tells {@code progress} the length of each. */
  public void read(BlockReader blocks, LongConsumer progress) {
    records.inputPath = blocks.source.operand().getBytes(StandardCharsets.UTF_8);
    try {
      while (blocks.next(block)) {
        totals.bytes += block.length;
        records.blockStart = blocks.offsetOf(block);

        if (!blocks.skipsUnclosed(block, spec, totals)) {
          readBlock();
        }
        sink.endBlock(block.bytes(), block.length, block.bytesBefore);
        progress.accept(block.length);
      }
      drainTally();
    } catch (Records.BadValue bad) {
      blocks.abandon();
      throw blocks.badValue(block, bad.at, bad.getMessage(), bad.advice);
    } catch (RuntimeException e) {
      blocks.abandon();
      throw e;
    }
  }

  private void readBlock() {
    if (filter != null && layout.isList()) {
      blankOutFilteredLines();
    }
    int at = tallyStart();
    if (at < block.end) {
      valueCutter.scan(block.bytes(), at, block.end, totals);
    }
    while (at < block.end) {
      at = readBatch(at);
    }
    if (talliedBytes > MOST_TALLIED_BYTES) {
      drainTally();
    }
  }

  private int readBatch(int start) {
    block.data.resize(block.end);
    records.use(block.data);
    records.keepsKeyless = false;

    countEmpty(records.cut(valueCutter, start, block.end, keepsEmpty));
    int end = records.recordStart[records.size];
    if (records.hasUnusualStart) {
      JoinedFiles.check(records);
    }
    if (filter != null && !layout.isList()) {
      filter.apply(records);
    }
    fields.apply(records);
    chain.apply(records);
    return end;
  }

  /** Empty values in a list are nothing at all; blank lines are records. */
  private void countEmpty(long count) {
    totals.add(Outcome.BLANK, layout.isList() ? 0 : count);
  }

  private void blankOutFilteredLines() {
    byte[] bytes = block.bytes();
    byte filler =
        (byte) (layout.separator() == RecordFormat.NO_SEPARATOR ? ' ' : layout.separator());
    for (int start = 0; start < block.end; ) {
      int end = Search.indexOf(bytes, start, block.end, '\n');
      if (!filter.passes(bytes, start, end > start && bytes[end - 1] == '\r' ? end - 1 : end)) {
        Arrays.fill(bytes, start, end, filler);
        totals.add(Outcome.FILTERED, 1);
      }
      start = end + 1;
    }
  }

  /** Lets the tally take what it can from the block's start; returns where it stopped. */
  private int tallyStart() {
    boolean worthIt = tally == null && talliable && block.end >= SMALLEST_TALLIED_BLOCK;
    if (worthIt && DigitTally.suits(block.bytes(), layout.separator())) {
      tally = new DigitTally(layout.isList(), layout.separator());
    }
    int end = tally == null ? 0 : tally.consume(block.bytes(), block.end, totals);
    talliedBytes += end;
    return end;
  }

  private void drainTally() {
    if (talliedBytes > 0) {
      talliedBytes = 0;
      countEmpty(tally.drain(records, keepsEmpty, tallied -> deliver(records)));
    }
  }

  private void deliver(Records batch) {
    // A test of the time mostly drops whole batches of a log.
    if (!everyRecord && batch.kind[0] == Batch.NONE && batch.rowsOf(Batch.NONE) == batch.size) {
      return;
    }
    batch.passThrough(keySteps);
    handOver(batch, sink, totals);
  }

  static void handOver(Batch batch, KeySink sink, Totals totals) {
    for (int row = 0; batch.weighted && row < batch.size; row++) {
      totals.add(Outcome.COUNTED, batch.kind[row] == Batch.NONE ? 0 : batch.count[row] - 1);
    }
    totals.add(Outcome.COUNTED, batch.size - batch.rowsOf(Batch.NONE));
    sink.accept(batch);
  }
}
