package bigcount.format.log;

import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.format.Records;
import bigcount.format.ValueWalker;

/** Walks a line of logfmt that is known to be good, and hands on each value with its key. */
public final class LogfmtValues implements ValueWalker {
  private final Reader reader;
  private final LogfmtLine line = new LogfmtLine();
  private final ByteBuilder path = new ByteBuilder(0);
  private final Slices value = new Slices();

  public LogfmtValues(Reader reader) {
    this.reader = reader;
  }

  @Override
  public void walk(Records records, int row) {
    byte[] bytes = records.bytes;
    line.start(records, row);
    while (line.next()) {
      path.clear().add('.').addShort(bytes, line.keyFrom, line.keyTo);
      LogfmtFields.take(line, bytes, records.block, value, row);
      reader.read(path, value.from[row], value.to[row]);
    }
    records.use(records.block);
  }
}
