package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.NumberReader;
import bigcount.format.Records;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import bigcount.value.key.Tuple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The last step of every reader: makes each row's key out of its fields. */
final class KeyBuilder implements Records.Step {
  private final List<Slices> groups;

  /** Empty if the record itself, as it stands in the batch, is the key. */
  private final List<Slices> keys;

  private final Records.Step[] shapers;
  private final Slices[] shaped;
  private final Records.Step extractor;

  /** Null unless the sink wants a tuple's fields joined by tabs. */
  private final KeyText joiner;

  private final boolean escaped;

  /** The fields of a tuple but its last. */
  private final List<Slices> leading = new ArrayList<>();

  /** Null unless the sink wants the last field apart. */
  private final Slices last;

  /** Marks the blank records that lack a field and are kept all the same, each as one empty key. */
  private final boolean[] keptBlank = new boolean[Batch.CAPACITY];

  /** {@code columns} has one entry for each field of the key, and {@code extractor} may be null. */
  KeyBuilder(
      KeyShape shape,
      List<Slices> groups,
      List<Slices> keys,
      List<Column> columns,
      Records.Step extractor,
      KeySink sink) {
    this.groups = groups;
    this.keys = keys;
    this.extractor = extractor;
    joiner = sink.form().fields() == KeyForm.Fields.JOINED ? new KeyText(shape) : null;
    escaped = shape.isQuoted();
    boolean alone = shape.fieldCount() == 1 && !shape.isSummed();
    shapers = new Records.Step[columns.size()];
    for (int index = 0; index < shapers.length; index++) {
      shapers[index] =
          shape.numeric()
              ? new NumberShaper(
                  new NumberReader(columns.get(index)),
                  alone ? sink.form().numbers() : NumberForm.SORTABLE)
              : new TextShaper(shape, alone && sink.form().integers());
    }
    shaped = new Slices[shapers.length - 1];
    for (int index = 0; index < shaped.length; index++) {
      shaped[index] = new Slices();
    }
    leading.addAll(groups);
    leading.addAll(Arrays.asList(shaped));
    last = sink.form().fields() == KeyForm.Fields.LAST_APART ? new Slices() : null;
  }

  @Override
  public void apply(Records records) {
    boolean tuple = !leading.isEmpty();
    if (tuple) {
      Arrays.fill(keptBlank, 0, records.size, false);
    }
    for (Slices group : groups) {
      take(records, group);
    }
    for (int index = 0; index < shapers.length; index++) {
      if (!keys.isEmpty()) {
        take(records, keys.get(index));
      }
      if (extractor != null) {
        extractor.apply(records);
      }
      shapers[index].apply(records);
      if (index < shaped.length) {
        shaped[index].copy(records);
      }
    }
    int joined = leading.size();
    if (last != null) {
      last.copy(records);
      records.lastFrom = last.from;
      records.lastTo = last.to;
      Slices field = leading.get(--joined);
      System.arraycopy(field.from, 0, records.from, 0, records.size);
      System.arraycopy(field.to, 0, records.to, 0, records.size);
    }
    if (joined > 0) {
      join(records, joined);
    }
    for (int row = 0; tuple && joiner != null && row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        int start = records.block.size();
        joiner.of(records, row).appendJoined(escaped, records.block);
        records.rewrite(row, start);
      }
    }
  }

  /** Makes the field each row's key for now, and drops the rows that lack it. */
  private void take(Records records, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        records.from[row] = field.from[row];
        records.to[row] = field.to[row];
        if (field.isEmpty(row)) {
          takeEmpty(records, row, field);
        }
      }
    }
  }

  private void takeEmpty(Records records, int row, Slices field) {
    boolean blank = !records.weighted && records.isBlank(row, records.separator);
    if (blank && !records.tolerance.keepEmpty()) {
      records.from[row] = 0;
      records.drop(row, Outcome.BLANK);
    } else if (field.isAbsent(row) && !blank) {
      records.drop(row, Outcome.LACKING);
    } else if (field.isAbsent(row)) {
      field.set(row, 0, 0);
      records.from[row] = 0;
      records.to[row] = 0;
      keptBlank[row] = groups.isEmpty();
    }
  }

  /** Puts so many of the leading fields in front of each key. */
  private void join(Records records, int fields) {
    ByteBuilder block = records.block;
    byte[] bytes = records.bytes;
    Slices[] front = leading.subList(0, fields).toArray(new Slices[0]);
    for (int row = 0, rows = records.size; row < rows; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int start = block.size();
      if (!keptBlank[row]) {
        for (Slices field : front) {
          Tuple.addField(bytes, field.from[row], field.to[row], block);
        }
        block.addShort(bytes, records.from[row], records.to[row]);
      }
      records.from[row] = start;
      records.to[row] = block.size();
    }
    records.use(block);
  }
}
