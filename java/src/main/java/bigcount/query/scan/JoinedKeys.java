package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.Escapes;
import bigcount.base.KeySink;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.value.Type;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads keys as a table prints them, with their fields joined by tabs, and makes them a job's keys.
 */
final class JoinedKeys implements Records.Step {
  private final List<Slices> fields = new ArrayList<>();
  private final boolean escaped;
  private final KeyBuilder builder;

  JoinedKeys(KeyShape shape, boolean escaped, KeySink sink) {
    this.escaped = escaped;
    while (fields.size() < shape.fieldCount()) {
      fields.add(new Slices());
    }
    int groups = shape.groups().size();
    List<Slices> keys = fields.subList(groups, fields.size());
    List<Column> columns = new ArrayList<>();
    for (String key : shape.keys()) {
      columns.add(new Column(key, key, columns.size() + 1, List.of()).withType(Type.TEXT));
    }
    builder = new KeyBuilder(shape, fields.subList(0, groups), keys, columns, sink);
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        split(records, row);
      }
    }
    records.use(records.block);
    builder.apply(records);
  }

  private void split(Records records, int row) {
    int at = records.from[row];
    int to = records.to[row];
    for (int index = 0; index < fields.size(); index++) {
      int end = index == fields.size() - 1 ? to : Search.indexOf(records.bytes, at, to, '\t');
      int start = records.block.size();
      if (escaped) {
        Escapes.unescape(records.bytes, at, end, records.block);
      }
      fields.get(index).set(row, escaped ? start : at, escaped ? records.block.size() : end);
      at = Math.min(to, end + 1);
    }
  }
}
