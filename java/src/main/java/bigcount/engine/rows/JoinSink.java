package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.Words;
import bigcount.engine.table.WorkerContext;
import bigcount.query.FieldSink;
import bigcount.query.StepChain;

/**
 * A worker's side of a join. Into {@link KeyPartitions}, it writes each key of A with its record's
 * position, and each key of B with its cells. For A it also leaves the {@link BlockNote}s.
 */
public final class JoinSink implements FieldSink {
  /** A position takes so many bytes, lowest first. */
  static final int POSITION_BYTES = 6;

  private final JoinRule join;
  private final KeyPartitions partitions;
  private final NoteTaker noteTaker;
  private int input;

  /** Null while A is read. */
  private TakenFields taken;

  public JoinSink(JoinRule join, WorkerContext context) {
    this.join = join;
    partitions = new KeyPartitions(context.writer(), context.partitioning(), context.memory());
    noteTaker = new NoteTaker(join.rowRule(), context.writer());
  }

  @Override
  public KeyForm form() {
    return KeyForm.RECORDS;
  }

  @Override
  public void startInput(int number) {
    input = number;
  }

  @Override
  public void addSteps(StepChain chain) {
    if (input == 0) {
      join.added().watchA(chain);
    } else {
      taken = new TakenFields(join.added(), chain);
    }
  }

  @Override
  public void accept(Batch batch) {
    partitions.place(batch);
    if (input == 0) {
      addPositions(batch);
      return;
    }
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        ByteBuilder cells = taken.of(batch, row);
        addCells(cells, batch, row, partitions.room(batch, row, cells.size()));
      }
    }
  }

  private void addPositions(Batch batch) {
    long first = noteTaker.take(batch);
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        addPosition(first + row, batch, row, partitions.room(batch, row, POSITION_BYTES));
      }
    }
  }

  /** Appends the entry of a record of A. */
  static void addPosition(long position, Batch keys, int row, ByteBuilder out) {
    appendPosition(position, KeyedRecords.startEntry(POSITION_BYTES, keys.length(row), out));
    out.addShort(keys.bytes, keys.from[row], keys.to[row]);
  }

  /** Appends the entry of a record of B. */
  static void addCells(ByteBuilder cells, Batch keys, int row, ByteBuilder out) {
    KeyedRecords.startEntry(cells.size(), keys.length(row), out)
        .addShort(cells.array(), 0, cells.size())
        .addShort(keys.bytes, keys.from[row], keys.to[row]);
  }

  /** The builder must have room for it. */
  static void appendPosition(long position, ByteBuilder out) {
    Words.put(out.array(), out.size(), position);
    out.resize(out.size() + POSITION_BYTES);
  }

  static long positionAt(byte[] bytes, int at) {
    return Words.get(bytes, at) & Words.firstBytes(POSITION_BYTES);
  }

  @Override
  public void endBlock(byte[] bytes, int length, long bytesBefore) {
    if (input == 0) {
      noteTaker.endBlock(input, bytes, length);
    }
  }

  @Override
  public void finish() {
    partitions.flush();
    noteTaker.notes.flush();
  }
}
