package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.SortableNumber;
import bigcount.base.Totals.Outcome;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.format.Column;
import bigcount.format.NumberReader;
import bigcount.format.Records;
import bigcount.query.StepChain;

/**
 * Reads a field's numbers for sums, for quantiles or for both. It rejects a record with a bad one.
 */
final class NumberField implements Records.Step {
  private static final long ONE = ExactSum.pack(1, 0);

  /** So many digits always fit a packed number. */
  private static final int SHORT_INTEGER = 16;

  /**
   * Each row's {@link SortableNumber}, in the batch's text; empty if it has none. Null if not
   * wanted.
   */
  final Slices sortable;

  private final Slices values;
  private final NumberReader reader;
  private final ByteBuilder text;

  /** Both are null if no sum is wanted. */
  private final Vector total;

  private final Vector missing;

  NumberField(String field, StepChain chain, Slots slots, GroupBatch batch) {
    Column column = chain.layout.column(field);
    values = chain.value(column);
    reader = new NumberReader(StepChain.afterSteps(column));
    text = batch.text;
    int place = slots.summed.indexOf(field);
    total = place < 0 ? null : batch.keys.columns[slots.totalOf(place)];
    missing = place < 0 ? null : batch.keys.columns[slots.totalOf(place) + 1];
    sortable = slots.ranked.contains(field) ? new Slices() : null;
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !readInteger(records.bytes, row)) {
        read(records, row);
      }
    }
  }

  /** False unless the value is a few bare digits, as most are. */
  private boolean readInteger(byte[] bytes, int row) {
    int from = values.from[row];
    int length = values.to[row] - from;
    long digits = length > 0 && length <= SHORT_INTEGER ? Digits.parse(bytes, from, length) : -1;
    if (digits < 0) {
      return false;
    }
    if (total != null) {
      total.values[row] = ExactSum.pack(digits, 0);
      missing.values[row] = 0;
    }
    if (sortable == null) {
      return true;
    }
    long number = SortableNumber.ofShortInteger(bytes, from, length);
    int start = text.size();
    text.addWord(number).resize(start + Words.width(number));
    sortable.set(row, start, text.size());
    return number != 0;
  }

  private void read(Records records, int row) {
    boolean found =
        !values.isEmpty(row) && reader.scan(records, row, values.from[row], values.to[row]);
    if (!found && !values.isEmpty(row) && !reader.isMissing(records)) {
      reader.dismiss(records, row, Outcome.MISSING);
    }
    if (total != null) {
      missing.values[row] = found ? 0 : ONE;
      total.values[row] = 0;
      if (found) {
        reader.parser.store(total, row);
      }
    }
    if (sortable != null) {
      int start = text.size();
      if (found) {
        reader.parser.appendSortable(text);
      }
      sortable.set(row, start, text.size());
    }
  }
}
