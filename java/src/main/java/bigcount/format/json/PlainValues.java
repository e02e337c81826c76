package bigcount.format.json;

import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.format.Records;
import bigcount.format.ValueWalker;
import java.util.List;

/**
 * Walks a line that is known to be one valid object, and hands on each plain value with its path.
 */
public final class PlainValues implements ValueWalker {
  private final JsonParser parser = new JsonParser(List.of());
  private final Slices value = new Slices();
  private Records records;

  public PlainValues(Reader reader) {
    parser.visitor =
        (path, depth, from, to) -> {
          if (!parser.isNested(from)) {
            JsonFields.takeText(records, from, to, value, 0);
            reader.read(path, value.from[0], value.to[0]);
          }
        };
  }

  @Override
  public void walk(Records batch, int row) {
    records = batch;
    int to = batch.to[row];
    parser.parse(batch.bytes, Search.indexOf(batch.bytes, batch.from[row], to, '{'), to);
    batch.use(batch.block);
  }
}
