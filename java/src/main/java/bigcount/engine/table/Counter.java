package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.TextKeys;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import java.util.List;
import java.util.function.Consumer;

/** Counts keys of every kind into a count file, on one thread and within a memory budget. */
public final class Counter implements KeySink {
  private static final BlockType[] NUMBER_TYPES = {
    BlockType.INTEGER, BlockType.DECIMAL, BlockType.ADDRESS
  };

  final CountFileWriter writer;
  final Partitioning partitioning;
  final long memory;
  final BlockType type;

  /** Null if keys are stored as they come. */
  final KeyEncoder encoder;

  private final NumberCounter[] numbers = new NumberCounter[NUMBER_TYPES.length];
  private final TextKeys spelled;
  private TextCounter text;

  public Counter(CountFileWriter writer, Partitioning partitioning, long memory) {
    this(writer, BlockType.TEXT, partitioning, memory, null);
  }

  /** The encoder may be null. */
  public Counter(
      CountFileWriter writer,
      BlockType type,
      Partitioning partitioning,
      long memory,
      KeyEncoder encoder) {
    this.type = type;
    this.encoder = encoder;
    this.writer = writer;
    this.partitioning = partitioning;
    this.memory = memory;
    spelled = partitioning.isOrdered() ? new TextKeys(TextKeys.Form.PRINTED) : null;
  }

  @Override
  public KeyForm form() {
    return new KeyForm(NumberForm.EXACT, !partitioning.isOrdered(), KeyForm.Fields.TUPLE, false);
  }

  /** The same, for numbers in another form. */
  public KeySink taking(NumberForm numberForm) {
    return after(
        new KeyForm(numberForm, form().integers(), KeyForm.Fields.TUPLE, false), batch -> {});
  }

  /** A sink that changes each batch, and then counts it here. */
  public KeySink after(KeyForm form, Consumer<Batch> change) {
    return KeySink.of(form, change.andThen(this::accept), this::finish);
  }

  @Override
  public void accept(Batch given) {
    Batch batch = spelled == null ? given : spelled.of(given);
    int texts = batch.rowsOf(Batch.TEXT);
    if (texts > 0) {
      text(batch.aggregates()).add(batch);
    }
    addNumbers(batch, texts);
  }

  /** Takes the batch's numbers, and only some of its text rows, hashed with this counter's seed. */
  void accept(Batch batch, HashedRows chosen) {
    text(batch.aggregates()).addHashed(batch, chosen);
    addNumbers(batch, batch.rowsOf(Batch.TEXT));
  }

  private void addNumbers(Batch batch, int texts) {
    int left = texts == batch.size ? 0 : batch.size - texts - batch.rowsOf(Batch.NONE);

    for (int index = 0; left > 0; index++) {
      int rows = batch.rowsOf(NUMBER_TYPES[index].kind);
      if (rows > 0) {
        if (numbers[index] == null) {
          numbers[index] = new NumberCounter(writer, NUMBER_TYPES[index], memory);
        }
        numbers[index].add(batch, rows == batch.size);
        left -= rows;
      }
    }
  }

  /** Whether the text keys have filled a table of the size of the processor's cache. */
  public boolean isFull() {
    return text != null && text.isFull();
  }

  private TextCounter text(List<Aggregate> aggregates) {
    if (text == null) {
      text = new TextCounter(this, aggregates);
    }
    return text;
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
