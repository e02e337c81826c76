package bigcount.engine.rows;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.TextKeys;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.query.Join;
import java.util.List;

/**
 * A worker's side of a {@link RowRule}. It counts each key with its record's position, and leaves a
 * {@link BlockNote} for each block. Of B, it counts only the keys.
 */
public final class PositionSink implements KeySink {

  private final RowRule rule;

  private final List<Aggregate> columns;
  private final Counter counter;
  private final TextKeys keysOfB;

  /** Null unless the rule asks for a certain count above 1. */
  private final TooFrequentKeys tooFrequent;

  private final NoteTaker noteTaker;
  private int input;

  public PositionSink(RowRule rule, boolean numeric, WorkerContext context) {
    this.rule = rule;

    columns = List.of(rule.positions());
    counter = context.counter();
    keysOfB = RowRule.keysOfB(numeric);
    boolean counts = rule.positions() == Aggregate.EACH && rule.join() == Join.ALL;
    tooFrequent = counts ? new TooFrequentKeys(rule.times(), context) : null;
    noteTaker = new NoteTaker(rule, context.writer());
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
    long position = noteTaker.take(batch);
    batch.carry(columns);
    long[] positions = batch.columns[0].values;
    for (int row = 0; row < batch.size; row++) {
      positions[row] = position + row;
    }

    if (tooFrequent != null) {
      noteTaker.notes.room(TooFrequentKeys.PARTITION, 0, tooFrequent.takeOut(batch));
    }
    counter.accept(batch);
  }

  @Override
  public void endBlock(byte[] bytes, int length, long bytesBefore) {
    if (!readsB()) {
      noteTaker.endBlock(input, bytes, length);
    }
  }

  @Override
  public void finish() {
    counter.finish();
    noteTaker.notes.flush();
  }
}
