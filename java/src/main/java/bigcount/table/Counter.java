package bigcount.table;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.countfile.BlockType;
import bigcount.countfile.CountFileWriter;

/** Counts keys of every kind into a count file, on one thread and within a memory budget. */
public final class Counter implements KeySink {
  private static final BlockType[] NUMBER_TYPES = {
    BlockType.INTEGER, BlockType.DECIMAL, BlockType.ADDRESS
  };

  private final CountFileWriter writer;
  private final Partitioning partitioning;
  private final long memory;
  private final NumberCounter[] numbers = new NumberCounter[NUMBER_TYPES.length];
  private TextCounter text;
  private Batch spelled;
  private ByteBuilder spellings;

  public Counter(CountFileWriter writer, Partitioning partitioning, long memory) {
    this.writer = writer;
    this.partitioning = partitioning;
    this.memory = memory;
  }

  @Override
  public boolean wantsIntegers() {
    return !partitioning.isOrdered();
  }

  @Override
  public void accept(Batch batch) {
    int texts = batch.rowsOf(Batch.TEXT);
    if (texts > 0) {
      text(batch.aggregate).add(batch);
    }
    int left = texts == batch.size ? 0 : batch.size - texts - batch.rowsOf(Batch.NONE);
    if (left > 0 && partitioning.isOrdered()) {
      text(null).add(spell(batch));
      return;
    }
    for (int index = 0; left > 0; index++) {
      int rows = batch.rowsOf(NUMBER_TYPES[index].kind);
      if (rows > 0) {
        numbers(index).add(batch, rows == batch.size);
        left -= rows;
      }
    }
  }

  private NumberCounter numbers(int index) {
    if (numbers[index] == null) {
      numbers[index] = new NumberCounter(writer, NUMBER_TYPES[index], memory);
    }
    return numbers[index];
  }

  private TextCounter text(Aggregate aggregate) {
    if (text == null) {
      text = new TextCounter(writer, partitioning, memory, aggregate);
    }
    return text;
  }

  private Batch spell(Batch batch) {
    if (spelled == null) {
      spelled = new Batch();
      spellings = new ByteBuilder(0);
    }
    spellings.resize(0);
    spelled.size = 0;
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.INTEGER) {
        spelled.kind[spelled.size] = Batch.TEXT;
        spelled.from[spelled.size] = spellings.size();
        spelled.to[spelled.size] = spellings.addInteger(batch.number[row]).size();
        spelled.count[spelled.size++] = batch.countOf(row);
      }
    }
    spelled.bytes = spellings.array();
    spelled.weighted = true;
    return spelled;
  }

  @Override
  public void finish() {
    if (text != null) {
      text.finish();
    }
    for (NumberCounter counter : numbers) {
      if (counter != null) {
        counter.finish();
      }
    }
  }
}
