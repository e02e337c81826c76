package bigcount.rows;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.FileBytes;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.TextKeys;
import bigcount.countfile.BlockType;
import bigcount.countfile.RawBlocks;
import bigcount.counting.Counter;
import bigcount.counting.WorkerContext;
import bigcount.merge.Join;
import java.util.BitSet;
import java.util.List;

/**
 * A worker's side of a {@link RowRule}. It counts each key with its record's position, and leaves a
 * {@link BlockNote} for each block. Of B, it counts only the keys.
 */
public final class PositionSink implements KeySink {
  private static final int NOTES_PER_WRITE = 32 * Sizes.KB;

  private final RowRule rule;

  private final List<Aggregate> columns;
  private final Counter counter;
  private final TextKeys keysOfB;

  /** Null unless the rule asks for a certain count above 1. */
  private final TooFrequentKeys tooFrequent;

  private final BitSet kept = new BitSet();
  private final RawBlocks notes;
  private int input;

  /** The positions of the next record and of the block's first. */
  private long position;

  private long blockPosition;

  public PositionSink(RowRule rule, boolean numeric, WorkerContext context) {
    this.rule = rule;

    columns = List.of(rule.positions());
    counter = context.counter();
    keysOfB = RowRule.keysOfB(numeric);
    boolean counts = rule.positions() == Aggregate.EACH && rule.join() == Join.ALL;
    tooFrequent = counts ? new TooFrequentKeys(rule.times(), context) : null;
    notes =
        new RawBlocks(
            context.writer(), BlockType.RAW, TooFrequentKeys.PARTITION + 1, NOTES_PER_WRITE);
  }

  @Override
  public KeyForm form() {
    return KeyForm.RECORDS;
  }

  @Override
  public void startInput(int number) {
    input = number;
  }

  private boolean readsB() {
    return rule.join() != Join.ALL && input > 0;
  }

  @Override
  public void accept(Batch batch) {
    if (readsB()) {
      counter.accept(keysOfB.of(batch));
      return;
    }
    presume(batch, (int) (position - blockPosition));
    batch.carry(columns);
    long[] positions = batch.columns[0].values;
    for (int row = 0; row < batch.size; row++) {
      positions[row] = position + row;
    }
    position += batch.size;
    if (tooFrequent != null) {
      notes.room(TooFrequentKeys.PARTITION, 0, tooFrequent.takeOut(batch));
    }
    counter.accept(batch);
  }

  private void presume(Batch batch, int first) {
    kept.set(first, first + batch.size, rule.presumesKept());
    for (int row = Search.indexOf(batch.kind, 0, batch.size, Batch.NONE);
        row < batch.size;
        row = Search.indexOf(batch.kind, row + 1, batch.size, Batch.NONE)) {
      if ((batch.isKeyless(row) && rule.keepsKeyless()) != rule.presumesKept()) {
        kept.flip(first + row);
      }
    }
  }

  @Override
  public void endBlock(byte[] bytes, int length, long bytesBefore) {
    if (readsB()) {
      return;
    }
    int records = (int) (position - blockPosition);
    new BlockNote(input, length, FileBytes.checksum(bytes, 0, length), records, kept).store(notes);
    kept.clear();
    blockPosition = position;
  }

  @Override
  public void finish() {
    counter.finish();
    notes.flush();
  }
}
