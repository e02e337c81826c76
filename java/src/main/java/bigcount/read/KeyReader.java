package bigcount.read;

import bigcount.base.Batch;
import bigcount.base.Escapes;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Mask;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.BlankFields;
import bigcount.format.CsvCutter;
import bigcount.format.Cutter;
import bigcount.format.DayFilter;
import bigcount.format.DelimitedFields;
import bigcount.format.Dialect;
import bigcount.format.Fields;
import bigcount.format.Layout;
import bigcount.format.ListCutter;
import bigcount.format.LogFields;
import bigcount.format.Records;
import bigcount.format.TableRows;
import bigcount.key.KeyOrigin;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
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
  private final Mask separators = new Mask();
  private final List<Records.Step> steps = new ArrayList<>();
  private final KeyShaper shaper;
  private final LineFilter filter;
  private DigitTally tally;
  private long talliedBytes;

  public KeyReader(KeySpec spec, Layout layout, KeyProfile profile, KeySink sink, Totals totals) {
    KeyOrigin origin = profile.origin();

    this.spec = spec;
    this.layout = layout;
    this.sink = sink;
    this.totals = totals;
    block = new Block(layout, spec);
    records = new Records(totals, spec.tolerance());
    KeySpec.Shape shape =
        new KeySpec.Shape(profile.numeric(), profile.ignoreCase(), profile.trim());
    // Joined fields are trimmed one by one; the tabs between them must stay.
    boolean joined = layout.columns().length > 1 && spec.selection().extract() == null;
    shaper =
        new KeyShaper(
            new KeySpec.Shape(shape.numeric(), shape.ignoreCase(), shape.trim() && !joined),
            sink.wantsIntegers());
    filter = spec.filters().onText() ? new LineFilter(spec.filters()) : null;
    valueCutter = isList() ? new ListCutter(layout.separator()) : block.cutter;
    if (filter != null && !isList()) {
      steps.add(filter);
    }
    if (spec.filters().day() != null) {
      steps.add(new DayFilter(spec.filters().day()));
    }
    if (layout.dialect() == Dialect.TABLE) {
      steps.add(new TableRows());
      // A table shows such keys as they are printed.
      if (origin == KeyOrigin.CSV_FIELD) {
        steps.add(KeyReader::unescape);
      }
    } else if (layout.columns().length > 0) {
      Fields fields = newFields(origin == KeyOrigin.CSV_FIELDS);
      fields.trims = shape.trim();
      steps.add(fields);
    }
    if (spec.selection().extract() != null) {
      steps.add(new Extractor(spec.selection().extract()));
    }
  }

  private static void unescape(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        int start = records.block.size();
        Escapes.unescape(records.bytes, records.from[row], records.to[row], records.block);
        records.rewrite(row, start);
      }
    }
  }

  private boolean isList() {
    return layout.dialect() == Dialect.LIST;
  }

  private Fields newFields(boolean escaped) {
    if (layout.dialect() == Dialect.LOG) {
      return new LogFields(layout);
    }
    if (layout.dialect() == Dialect.BLANKS) {
      return new BlankFields(layout, escaped);
    }
    return new DelimitedFields(
        layout, block.cutter instanceof CsvCutter csv ? csv.separators : separators, escaped);
  }

  /** Reads until the blocks end, and tells {@code progress} the length of each. */
  public void read(BlockReader blocks, LongConsumer progress) {
    try {
      while (blocks.next(block)) {
        totals.addBytes(block.length);
        if (!blocks.skipsUnclosed(block, spec, totals)) {
          readBlock();
        }
        progress.accept(block.length);
      }
      drainTally();
    } catch (Records.BadValue bad) {
      blocks.abandon();
      throw blocks.badValue(block, bad.at, bad.getMessage());
    } catch (RuntimeException e) {
      blocks.abandon();
      throw e;
    }
  }

  private void readBlock() {
    if (filter != null && isList()) {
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
    if (layout.dialect() == Dialect.DELIMITED) {
      separators.mark(block.bytes(), start, block.end, layout.separator());
    }
    for (int at = start; at < block.end; ) {
      at = readBatch(at);
    }
  }

  private int readBatch(int start) {
    block.data.resize(block.end);
    records.use(block.data);
    boolean keepEmpty = spec.tolerance().keepEmpty() && !isList();
    countEmpty(records.cut(valueCutter.ends, start, block.end, keepEmpty));
    int end = records.recordStart[records.size];
    for (Records.Step step : steps) {
      step.apply(records);
    }
    deliver();
    return end;
  }

  /** Empty values in a list are nothing at all; blank lines are records. */
  private void countEmpty(long count) {
    totals.add(Outcome.BLANK, isList() ? 0 : count);
  }

  private void blankOutFilteredLines() {
    byte[] bytes = block.bytes();
    byte filler = (byte) (layout.separator() == KeySpec.NO_DELIMITER ? ' ' : layout.separator());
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
      boolean wholeValues = steps.isEmpty() && layout.dialect() != Dialect.CSV;
      if (!wholeValues
          || block.end < SMALLEST_TALLIED_BLOCK
          || sink.wantsRecords()
          || !DigitTally.suits(block.bytes(), layout.separator())) {
        return 0;
      }
      tally = new DigitTally(isList(), layout.separator());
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
    if (empty > 0 && spec.tolerance().keepEmpty() && !isList()) {
      records.addText(0, 0, empty, onward);
      records.flushTo(onward);
    } else {
      countEmpty(empty);
    }
  }

  private void deliver() {
    shaper.apply(records);
    handOver(records, sink, totals);
  }

  private static void handOver(Batch batch, KeySink sink, Totals totals) {
    for (int row = 0; batch.weighted && row < batch.size; row++) {
      totals.add(Outcome.COUNTED, batch.kind[row] == Batch.NONE ? 0 : batch.count[row] - 1);
    }
    totals.add(Outcome.COUNTED, batch.size - batch.rowsOf(Batch.NONE));
    sink.accept(batch);
  }

  /** Takes saved text keys as numbers, for the commands that imply --numeric. */
  public static KeySink asNumbers(String name, KeySpec spec, KeySink sink, Totals totals) {
    Records records = new Records(totals, spec.tolerance());
    KeyShaper shaper = new KeyShaper(new KeySpec.Shape(true, false, false), true);
    return saved -> {
      records.copy(saved);
      try {
        shaper.apply(records);
      } catch (Records.BadValue bad) {
        throw new Failure(name + ": " + bad.getMessage() + "; use --skip-bad");
      }
      handOver(records, sink, totals);
    };
  }
}
