package bigcount.query.scan;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.NumberForm;
import bigcount.base.Slices;
import bigcount.base.SortableNumber;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.query.step.VectorReader;
import bigcount.value.Type;
import java.util.List;

/** Turns each key into its value as a type, in the form that the sink asks for. */
final class TypedKeys implements Records.Step {
  private static final List<Aggregate> COLUMNS = List.of(Aggregate.LEAST);

  private final IntegerKeys integers = new IntegerKeys();
  private final VectorReader reader;
  private final NumberForm form;

  /** Whether a missing value is a key too, and comes before all others. */
  private final boolean keepsMissing;

  private final ByteBuilder spelling = new ByteBuilder(0);

  /**
   * Whether all keys become text. Once spellings and numbers are mixed, the merge would have to see
   * to that.
   */
  private boolean onlyText;

  /**
   * Whether the last batch had many keys that are no integers, so that looking for those first does
   * not pay.
   */
  private boolean hasFractions;

  TypedKeys(Column column, Type type, NumberForm form, boolean keepsMissing) {
    reader = new VectorReader(new Slices(), column, type);
    this.form = form;
    this.keepsMissing = keepsMissing;
    onlyText = form == NumberForm.SORTABLE;
  }

  @Override
  public void apply(Records records) {
    if (!onlyText && !hasFractions && form != NumberForm.COLUMN) {
      integers.apply(records);
      if (records.rowsOf(Batch.TEXT) == 0) {
        return;
      }
    }
    reader.cells.copy(records);
    reader.apply(records);
    reader.rejectMisfits(records, "");
    long[] values = reader.vector.values;
    if (form == NumberForm.COLUMN) {
      carry(records, values);
      return;
    }
    if (!onlyText && form != NumberForm.WRITTEN) {
      takeUsual(records, values);
      hasFractions = records.rowsOf(Batch.DECIMAL) > records.size / 8;
      if (records.rowsOf(Batch.TEXT) == 0) {
        return;
      }
    }
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.TEXT) {
        continue;
      }
      if (values[row] == ExactSum.ABSENT) {
        takeMissing(records, row);
      } else if (onlyText || !takeNumber(records, row, values[row])) {
        int start = records.block.size();
        reader.vector.appendSortable(row, records.block);
        finishText(records, row, start);
      }
    }
  }

  private void carry(Records records, long[] values) {
    records.carry(COLUMNS);
    records.columns[0] = reader.vector;
    for (int row = 0; row < records.size; row++) {
      if (values[row] == ExactSum.ABSENT && records.kind[row] == Batch.TEXT) {
        takeMissing(records, row);
      }
    }
  }

  /** False if neither a long nor a double will do for the value. */
  private boolean takeNumber(Records records, int row, long packed) {
    if (form == NumberForm.WRITTEN) {
      reader.vector.append(row, spelling.clear());
      onlyText =
          spelling.size() != records.length(row)
              || !Words.same(
                  spelling.array(), 0, records.bytes, records.from[row], spelling.size());
    }
    if (onlyText) {
      return false;
    }
    takeUsual(records, row, packed);
    if (records.kind[row] == Batch.TEXT) {
      Decimals.makeKey(reader.vector, records, row, form);
    }
    return records.kind[row] != Batch.TEXT;
  }

  private static void takeUsual(Records records, long[] values) {
    for (int row = 0, size = records.size; row < size; row++) {
      takeUsual(records, row, values[row]);
    }
  }

  private static void takeUsual(Records records, int row, long packed) {
    double value = Decimals.toDouble(packed);
    if (!Double.isNaN(value)) {
      boolean integer = value == (long) value;
      records.kind[row] = integer ? Batch.INTEGER : Batch.DECIMAL;
      records.number[row] = integer ? (long) value : Decimals.code(value);
    }
  }

  private void takeMissing(Records records, int row) {
    if (keepsMissing) {
      int start = records.block.size();
      records.block.add(SortableNumber.MISSING);
      finishText(records, row, start);
    } else {
      boolean blank =
          !records.tolerance.keepEmpty()
              && !records.weighted
              && records.isBlank(row, RecordFormat.NO_SEPARATOR);
      records.drop(row, blank ? Outcome.BLANK : Outcome.MISSING);
    }
  }

  private void finishText(Records records, int row, int start) {
    if (form == NumberForm.WRITTEN) {
      SortableNumber.appendSpelling(
          records.bytes, records.from[row], records.to[row], records.block);
    }
    records.rewrite(row, start);
  }
}
