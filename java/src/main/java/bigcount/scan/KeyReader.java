package bigcount.scan;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.format.Slices;
import bigcount.key.Condition;
import bigcount.key.FormatOptions;
import bigcount.key.KeyShape;
import bigcount.key.KeySpec;
import bigcount.key.NumberStyle;
import bigcount.key.Syntax;
import bigcount.pattern.BytePattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  private final List<Records.Step> steps = new ArrayList<>();
  private final Records.Step keyBuilder;

  /** Whether a record is its key, so that a tally can count it unseen. */
  private final boolean talliable;

  private final LineFilter filter;
  private DigitTally tally;
  private long talliedBytes;

  public KeyReader(KeySpec spec, Layout layout, KeyShape shape, KeySink sink, Totals totals) {
    this.spec = spec;
    this.layout = layout;
    this.sink = sink;
    this.totals = totals;
    block = new Block(layout, spec);
    records = new Records(totals, spec.tolerance());
    records.separator = layout.separator();
    filter = spec.filters().onText() ? new LineFilter(spec.filters()) : null;
    valueCutter = layout.isList() ? layout.format().newCutter(layout) : block.cutter;
    if (filter != null && !layout.isList()) {
      steps.add(filter);
    }
    RecordFields fields = new RecordFields(layout, block.cutter, shape.trim());
    steps.add(fields);
    addFiltersAndSum(fields);
    boolean printedKeys =
        spec.format().syntax() == Syntax.TABLE && (shape.isQuoted() || shape.fieldCount() > 1);
    keyBuilder =
        printedKeys
            ? new JoinedKeys(shape, shape.isQuoted(), sink)
            : newKeyBuilder(fields, shape.withOrigin(layout.origin(spec)));
    talliable =
        steps.size() == 1
            && fields.isIdle()
            && spec.extract() == null
            && !sink.form().everyRecord();
  }

  /** Filters come first, so that nothing more is asked of a record that they drop. */
  private void addFiltersAndSum(RecordFields fields) {
    int sum = spec.shape().fieldCount();
    int column = spec.shape().isSummed() ? sum + 1 : sum;
    if (!spec.filters().days().isEmpty()) {
      steps.add(
          new DayFilter(spec.filters().days(), fields.slices(layout.columns().size() - 1, steps)));
    }
    for (Condition condition : spec.filters().conditions()) {
      NumberStyle style = layout.columns().get(column).numbers();
      steps.add(new ConditionFilter(condition, fields.slices(column++, steps), style));
    }
    if (spec.shape().isSummed()) {
      NumberReader reader = new NumberReader(layout.columns().get(sum).numbers());
      steps.add(new SumReader(fields.slices(sum, steps), reader));
    }
  }

  private KeyBuilder newKeyBuilder(RecordFields fields, KeyShape shape) {
    List<Slices> keys = new ArrayList<>();
    List<Slices> groups = new ArrayList<>();
    List<NumberStyle> styles = new ArrayList<>();
    for (int index = 0; index < spec.shape().keys().size(); index++) {
      styles.add(layout.columns().get(index).numbers());
      if (!spec.isWholeRecord() || !spec.shape().groups().isEmpty()) {
        keys.add(fields.slices(index, steps));
      }
    }
    while (groups.size() < spec.shape().groups().size()) {
      groups.add(fields.slices(styles.size() + groups.size(), steps));
    }
    Extractor extractor =
        spec.extract() == null ? null : new Extractor(new BytePattern(spec.extract(), true));
    return new KeyBuilder(shape, groups, keys, styles, extractor, sink);
  }

  public void read(BlockReader blocks) {
    read(blocks, length -> {});
  }

  /** Reads until the blocks end, and tells {@code progress} the length of each. */
  public void read(BlockReader blocks, LongConsumer progress) {
    try {
      while (blocks.next(block)) {
        totals.addBytes(block.length);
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
      readRecords(at);
    }
    if (talliedBytes > MOST_TALLIED_BYTES) {
      drainTally();
    }
  }

  private void readRecords(int start) {
    valueCutter.scan(block.bytes(), start, block.end, totals);

    for (int at = start; at < block.end; ) {
      at = readBatch(at);
    }
  }

  private int readBatch(int start) {
    block.data.resize(block.end);
    records.use(block.data);
    boolean keepEmpty = spec.tolerance().keepEmpty() && !layout.isList();
    countEmpty(records.cut(valueCutter, start, block.end, keepEmpty));
    int end = records.recordStart[records.size];
    if (records.hasUnusualStart) {
      JoinedFiles.check(records);
    }
    for (Records.Step step : steps) {
      step.apply(records);
    }
    deliver();
    return end;
  }

  /** Empty values in a list are nothing at all; blank lines are records. */
  private void countEmpty(long count) {
    totals.add(Outcome.BLANK, layout.isList() ? 0 : count);
  }

  private void blankOutFilteredLines() {
    byte[] bytes = block.bytes();
    byte filler =
        (byte) (layout.separator() == FormatOptions.NO_DELIMITER ? ' ' : layout.separator());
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
    if (tally == null) {
      if (!talliable
          || block.end < SMALLEST_TALLIED_BLOCK
          || !DigitTally.suits(block.bytes(), layout.separator())) {
        return 0;
      }
      tally = new DigitTally(layout.isList(), layout.separator());
    }
    int end = tally.consume(block.bytes(), block.end, totals);
    talliedBytes += end;
    return end;
  }

  private void drainTally() {
    if (talliedBytes == 0) {
      return;
    }
    talliedBytes = 0;
    KeySink onward = tallied -> deliver();
    long empty = tally.drain(records, onward);
    if (empty > 0 && spec.tolerance().keepEmpty() && !layout.isList()) {
      records.addText(0, 0, empty, onward);
      records.flushTo(onward);
    } else {
      countEmpty(empty);
    }
  }

  private void deliver() {
    keyBuilder.apply(records);
    handOver(records, sink, totals);
  }

  static void handOver(Batch batch, KeySink sink, Totals totals) {
    for (int row = 0; batch.weighted && row < batch.size; row++) {
      totals.add(Outcome.COUNTED, batch.kind[row] == Batch.NONE ? 0 : batch.count[row] - 1);
    }
    totals.add(Outcome.COUNTED, batch.size - batch.rowsOf(Batch.NONE));
    sink.accept(batch);
  }
}
