package bigcount.engine.join;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.TextKeys;
import bigcount.engine.exchange.RowWriter;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.RawBlocks;
import bigcount.query.FieldSink;
import bigcount.query.StepChain;
import java.util.BitSet;
import java.util.List;

/**
 * A worker's side of a {@link RowRule}. Each key of A goes into the exchange with the position of
 * its record, and each block of A leaves one of the {@link BlockNotes}. The keys of B go with their
 * cells, or are only counted.
 */
public final class JoinSink implements FieldSink {
  /** The chain of {@link BlockType#RAW} blocks whose rows stand for keys that were left out. */
  static final int LEFT_OUT = BlockNotes.PARTITION + 1;

  private static final int NOTES_PER_WRITE = 32 * Sizes.KB;
  private static final int LARGEST_TALLY = 8 * Sizes.MB;

  private final RowRule rule;
  private final WorkerContext context;
  private final Counter counter;
  private final TextKeys keysOfB;
  private final List<Aggregate> columns;
  private final RawBlocks notes;
  private final BitSet exceptions = new BitSet();

  /** How often recent keys have been passed on, if the input is joined with itself. */
  private final JoinTable tally;

  private final JoinTable.Finder tallied;

  /** Made for the side that this worker reads. */
  private RowWriter rows;

  private JoinCells.Taker cells;
  private int input;

  /** The position of the block's first record, and how many it has had so far. */
  private long position;

  private int records;

  public JoinSink(RowRule rule, boolean numeric, WorkerContext context) {
    this.rule = rule;
    this.context = context;
    counter = context.counter();
    keysOfB = keysOfB(numeric);
    columns = List.of(rule.kind() == RowRule.Kind.LAST ? Aggregate.LAST : Aggregate.FIRST);
    notes = new RawBlocks(context.writer(), BlockType.RAW, LEFT_OUT + 1, NOTES_PER_WRITE);
    tally = new JoinTable(context.partitioning().seed());
    tallied = tally.new Finder();
  }

  /** Makes B's keys text, as A's are, since saved counts hold numbers among theirs. */
  static TextKeys keysOfB(boolean numeric) {
    return new TextKeys(numeric ? TextKeys.Form.SORTABLE : TextKeys.Form.PRINTED);
  }

  @Override
  public void startInput(int number) {
    input = number;
    if (rows == null) {
      BlockType type = readsB() ? BlockType.RECORDS : BlockType.POSITIONS;
      rows = new RowWriter(context.writer(), type, context.partitioning(), context.memory() / 2);
    }
  }

  private boolean readsB() {
    return input == SIDE_B;
  }

  @Override
  public void addSteps(StepChain chain) {
    cells = rule.addSteps(chain, readsB());
  }

  @Override
  public void accept(Batch batch) {
    if (!readsB()) {
      rule.markExceptions(batch, exceptions, records);
      if (rule.matchesOnePosition()) {
        countPositions(batch, position + records);
      } else {
        addPositions(batch, position + records);
      }
      records += batch.size;
    } else if (rule.addsCells()) {
      addCells(batch);
    } else {
      counter.accept(keysOfB.of(batch));
    }
  }

  private void countPositions(Batch batch, long first) {
    batch.carry(columns);
    long[] positions = batch.columns[0].values;
    for (int row = 0; row < batch.size; row++) {
      positions[row] = first + row;
    }
    counter.accept(batch);
  }

  private void addPositions(Batch batch, long first) {
    if (rule.joinsItself()) {
      leaveOutFrequentKeys(batch);
    }
    rows.place(batch);
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        rows.add(batch, row, first + row);
      }
    }
  }

  /**
   * Once a key has been passed on more than the wanted times, its positions cannot matter, and
   * would only make temporary disk follow the records. This saves 47% of the time on a list of
   * ages.
   */
  private void leaveOutFrequentKeys(Batch batch) {
    int[] found = tallied.findAll(batch);
    int leftOut = 0;
    for (int row = 0; row < batch.size; row++) {
      if (tally.matches.count(found[row]) > rule.times()) {
        batch.kind[row] = Batch.NONE;
        leftOut++;
      }
    }
    notes.room(LEFT_OUT, 0, leftOut);
    tally.count(batch);
    if (tally.cost() > Math.min(context.memory() / 16, LARGEST_TALLY)) {
      tally.clear(0);
    }
  }

  private void addCells(Batch batch) {
    rows.place(batch);
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        ByteBuilder spelled = cells.of(batch, row);
        rows.add(batch, row, spelled.array(), 0, spelled.size());
      }
    }
  }

  @Override
  public void endBlock(byte[] bytes, int length, long bytesBefore) {
    if (!readsB()) {
      BlockNotes.store(input, bytes, length, records, exceptions.toLongArray(), notes);
      exceptions.clear();
      position += records;
      records = 0;
    }
  }

  @Override
  public void finish() {
    counter.finish();
    rows.finish();
    notes.flush();
  }
}
