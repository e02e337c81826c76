package bigcount.command.count;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Slices;
import bigcount.base.SortableNumber;
import bigcount.base.Vector;
import bigcount.engine.group.GroupKeys;
import bigcount.engine.group.NumberList;
import bigcount.engine.group.States;
import bigcount.engine.group.TextList;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import java.math.BigDecimal;

/**
 * A worker's side of figures of each group's keys, which may come from saved counts: it makes each
 * key a row of its group.
 */
final class KeyGroupSink implements KeySink {
  private final States states;
  private final GroupKeys keys;
  private final Counter counter;
  private final Batch rows;
  private final Slices values = new Slices();
  private final Vector decoded = new Vector();
  private final boolean takesNumbers;

  KeyGroupSink(States states, WorkerContext context) {
    this.states = states;
    keys = new GroupKeys(context.styles().groups());
    counter = context.counter(keys);
    rows = states.newRows();
    takesNumbers = states.all.get(0).input() != States.Input.VALUES;
    for (int column = 0; column < rows.columns.length; column++) {
      // Every key has a value.
      if (states.all.get(column).input() != States.Input.MISSING) {
        States.own(rows, column);
      }
    }
  }

  @Override
  public KeyForm form() {
    return takesNumbers
        ? new KeyForm(NumberForm.COLUMN, false, KeyForm.Fields.TUPLE, false)
        : KeyForm.USUAL;
  }

  /** Only a reader of records hands on numbers in a column; counts have them in their keys. */
  @Override
  public void accept(Batch batch) {
    Vector numbers = decoded;
    if (batch.aggregates().contains(Aggregate.LEAST)) {
      numbers = batch.columns[0];
      rows.copyKeys(batch);
    } else {
      keys.split(batch, rows, values);
      if (takesNumbers) {
        decodeNumbers();
      }
    }
    rows.weighted = batch.weighted;
    System.arraycopy(batch.count, 0, rows.count, 0, batch.weighted ? batch.size : 0);

    for (int column = 0; column < rows.columns.length; column++) {
      switch (states.all.get(column).input()) {
        case VALUES -> listValues(rows.columns[column]);
        case NUMBERS -> NumberList.encode(rows, numbers, rows.columns[column]);
        case SUM -> weigh(numbers, rows.columns[column]);
        default -> {}
      }
    }
    counter.accept(rows);
  }

  private void decodeNumbers() {
    for (int row = 0; row < rows.size; row++) {
      decoded.values[row] =
          values.isEmpty(row)
              ? ExactSum.ABSENT
              : SortableNumber.toPacked(rows.bytes, values.from[row], values.to[row]);
      if (decoded.isWide(row)) {
        SortableNumber.appendText(
            rows.bytes, values.from[row], values.to[row], decoded.startWide(row));
      }
    }
  }

  private void weigh(Vector numbers, Vector sums) {
    for (int row = 0; row < rows.size; row++) {
      if (rows.countOf(row) == 1 || numbers.values[row] == ExactSum.ABSENT) {
        sums.copy(row, numbers, row);
      } else {
        sums.set(row, numbers.decimal(row).multiply(BigDecimal.valueOf(rows.count[row])));
      }
    }
  }

  private void listValues(Vector lists) {
    ByteBuilder out = lists.clearTexts();
    for (int row = 0; row < rows.size; row++) {
      int start = out.size();
      TextList.append(rows.bytes, values.from[row], values.to[row], out);
      lists.endText(row, start);
    }
  }

  @Override
  public void finish() {
    counter.finish();
  }
}
