package bigcount.rows;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.countfile.CountFileWriter;
import bigcount.merge.Join;
import bigcount.table.Counter;
import bigcount.table.WorkerContext;
import java.util.BitSet;

/**
 * A worker's side of a {@link RowRule}. It counts each key with its record's position, and leaves a
 * {@link BlockNote} for each block. Of B, it counts only the keys.
 */
public final class PositionSink extends RecordSink {
  private static final int NOTES_PER_WRITE = 32 * Sizes.KB;

  private final RowRule rule;
  private final CountFileWriter writer;
  private final Counter counter;
  private final KeysOfB keysOfB;

  /** Null unless the rule asks for a certain count above 1. */
  private final TooFrequentKeys tooFrequent;

  private final BitSet kept = new BitSet();
  private final ByteBuilder notes = new ByteBuilder(CountFileWriter.BLOCK_HEADER);
  private int input;

  /** The positions of the next record, of the block's first, and of the first in the notes. */
  private long position;

  private long blockPosition;
  private long notesPosition;

  public PositionSink(RowRule rule, boolean numeric, WorkerContext context) {
    this.rule = rule;
    writer = context.writer();
    counter = context.counter();
    keysOfB = new KeysOfB(numeric, counter);
    boolean counts = rule.positions() == Aggregate.EACH && rule.join() == Join.ALL;
    tooFrequent = counts ? new TooFrequentKeys(rule.times(), context) : null;
    notes.resize(CountFileWriter.BLOCK_HEADER);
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
      keysOfB.accept(batch);
      return;
    }
    presume(batch, (int) (position - blockPosition));
    batch.carry(rule.positions());
    for (int row = 0; row < batch.size; row++) {
      batch.value[row] = position + row;
    }
    position += batch.size;
    if (tooFrequent != null) {
      tooFrequent.takeOut(batch);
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
    if (notes.size() >= NOTES_PER_WRITE) {
      writeNotes();
    }
  }

  private void writeNotes() {
    if (notes.size() > CountFileWriter.BLOCK_HEADER) {
      writer.appendRaw(BlockNote.PARTITION, notes.array(), notes.size(), position - notesPosition);
    }
    notes.resize(CountFileWriter.BLOCK_HEADER);
    notesPosition = position;
  }

  @Override
  public void finish() {
    counter.finish();
    writeNotes();
    if (tooFrequent != null) {
      tooFrequent.finish(writer);
    }
  }
}
