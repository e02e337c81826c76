package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.format.Records;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;

/** Turns saved keys of one shape into those of another, by way of their text. */
public final class KeyConverter implements KeySink {
  private final String name;
  private final KeyText text;
  private final boolean escapes;
  private final Records records;
  private final JoinedKeys keys;
  private final KeySink sink;

  /**
   * {@code escaped} says that the saved keys are fields joined by tabs, and have been escaped for
   * that.
   */
  public KeyConverter(
      String name,
      KeyShape saved,
      boolean escaped,
      KeyShape wanted,
      Records records,
      KeySink sink) {
    this.name = name;
    this.records = records;
    this.sink = sink;
    text = new KeyText(saved);
    escapes = saved.fieldCount() > 1 && wanted.fieldCount() > 1;
    keys = new JoinedKeys(wanted, escapes || escaped, sink);
    records.use(new ByteBuilder(0));
  }

  @Override
  public void accept(Batch saved) {
    records.size = saved.size;
    records.weighted = saved.weighted;
    System.arraycopy(saved.count, 0, records.count, 0, saved.size);
    records.shareColumns(saved);
    records.block.resize(0);
    for (int row = 0; row < saved.size; row++) {
      int start = records.block.size();
      text.of(saved, row).appendJoined(escapes, records.block);
      records.rewrite(row, start);
      records.kind[row] = Batch.TEXT;
    }
    try {
      keys.apply(records);
    } catch (Records.BadValue bad) {
      throw new Failure(name + ": " + bad.getMessage() + "; use --skip-bad");
    }
    KeyReader.handOver(records, sink, records.totals);
  }
}
