package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.step.FieldStep;
import bigcount.query.step.StepInput;
import bigcount.query.step.Steps;
import bigcount.value.Type;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import bigcount.value.key.Tuple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The last step of every reader: makes each row's key out of its fields. */
final class KeyBuilder implements Records.Step {
  private final List<Slices> groups;

  /** Its only entry is null if the record itself, as it stands in the batch, is the key. */
  private final List<Slices> keys = new ArrayList<>();

  /**
   * The steps that --trim and -i stand for. They run here, since saved and tallied keys take them
   * too.
   */
  private final List<Records.Step> spellings = new ArrayList<>();

  /** Null unless those steps start from the record itself. */
  private Slices whole;

  /** For each field of the key; null where it stays text. */
  private final Records.Step[] shapers;

  private final Slices[] shaped;

  /** Null unless the sink wants a tuple's fields joined by tabs. */
  private final KeyText joiner;

  private final boolean escaped;

  /** The fields of a tuple but its last. */
  private final List<Slices> leading = new ArrayList<>();

  /** Null unless it ends the tuple, since the key itself travels in a column. */
  private final Slices lastGroup;

  /** Marks the blank records that lack a field and are kept all the same, each as one empty key. */
  private final boolean[] keptBlank = new boolean[Batch.CAPACITY];

  /**
   * {@code columns} has one entry for each field of the key, with the type by which that is to be
   * put in order.
   */
  KeyBuilder(
      KeyShape shape,
      List<Slices> groups,
      List<Slices> fields,
      List<Column> columns,
      KeySink sink) {
    this.groups = groups;
    joiner = sink.form().fields() == KeyForm.Fields.JOINED ? new KeyText(shape) : null;
    escaped = shape.isQuoted();
    boolean alone = shape.fieldCount() == 1 && !shape.isSummed();
    boolean apart = sink.form().numbers() == NumberForm.COLUMN && !groups.isEmpty();
    lastGroup = apart ? groups.get(groups.size() - 1) : null;
    shapers = new Records.Step[columns.size()];
    for (int index = 0; index < shapers.length; index++) {
      Column column = columns.get(index);
      if (column.type() != Type.TEXT || shape.numeric()) {
        NumberForm form =
            apart || alone && shape.numeric() ? sink.form().numbers() : NumberForm.SORTABLE;
        Type type = column.type() == Type.TEXT ? Type.NUMBER : column.type();
        shapers[index] =
            new TypedKeys(column, type, form, form == NumberForm.WRITTEN || !shape.numeric());
      } else if (alone && sink.form().integers()) {
        shapers[index] = new IntegerKeys();
      }
      boolean respelled =
          !(shapers[index] instanceof TypedKeys) && (shape.trim() || shape.ignoreCase());
      whole = respelled && fields.isEmpty() ? new Slices() : null;
      Slices key = fields.isEmpty() ? whole : fields.get(index);
      key = respelled && shape.trim() ? respell(key, Steps.TRIM, column) : key;
      keys.add(respelled && shape.ignoreCase() ? respell(key, Steps.IGNORE_CASE, column) : key);
    }
    shaped = new Slices[shapers.length - 1];
    for (int index = 0; index < shaped.length; index++) {
      shaped[index] = new Slices();
    }
    leading.addAll(groups.subList(0, groups.size() - (apart ? 1 : 0)));
    leading.addAll(Arrays.asList(shaped));
  }

  private Slices respell(Slices key, String word, Column column) {
    FieldStep step = Steps.make(new StepInput(word, key, column));
    spellings.add((Records.Step) step);
    return step.result;
  }

  @Override
  public void apply(Records records) {
    if (whole != null) {
      whole.copy(records);
    }
    records.passThrough(spellings);
    boolean tuple = !leading.isEmpty();
    if (tuple) {
      Arrays.fill(keptBlank, 0, records.size, false);
    }
    for (Slices group : groups) {
      take(records, group);
    }
    for (int index = 0; index < shapers.length; index++) {
      if (keys.get(index) != null) {
        take(records, keys.get(index));
      }
      if (shapers[index] != null) {
        shapers[index].apply(records);
      }
      if (index < shaped.length) {
        shaped[index].copy(records);
      }
    }
    if (lastGroup != null) {
      take(records, lastGroup);
    }
    if (tuple) {
      Tuple.join(leading.toArray(new Slices[0]), records, records.block);
    }
    for (int row = 0; tuple && records.tolerance.keepEmpty() && row < records.size; row++) {
      records.to[row] = keptBlank[row] ? records.from[row] : records.to[row];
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
}
