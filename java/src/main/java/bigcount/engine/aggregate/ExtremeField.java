package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.StepChain;

/**
 * Offers a field's values to the picks of its least and greatest, in each order that may still
 * apply.
 */
final class ExtremeField implements Records.Step {
  /** By {@link ValueOrder#index}. */
  final Slices[] offers = {new Slices(), new Slices(), new Slices()};

  private final String field;
  private final Column column;
  private final Slices values;
  private final ByteBuilder text;
  private ValueTyper typer;

  ExtremeField(String field, StepChain chain, GroupBatch batch) {
    this.field = field;
    values = chain.value(chain.layout.column(field));
    column = StepChain.afterSteps(chain.layout.column(field));
    text = batch.text;
  }

  @Override
  public void apply(Records records) {
    if (typer == null) {
      typer =
          new ValueTyper(column.numbers(), column.times(), records.totals.fields.traitsOf(field));
    }
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        offer(records.bytes, values.from[row], values.to[row], row);
      }
    }
  }

  private void offer(byte[] bytes, int from, int to, int row) {
    int start = text.size();
    boolean read = from < to && !typer.appendShortInteger(bytes, from, to, text);
    if (read) {
      typer.read(bytes, from, to);
    }
    if (read && typer.isNumber) {
      typer.number.appendSortable(text);
    }
    int numberEnd = text.size();
    if (read && typer.isTime) {
      typer.appendTime(bytes, from, to, text);
    }
    int timeEnd = text.size();
    if (from < to) {
      text.addShort(bytes, from, to);
    }
    offers[ValueOrder.NUMBERS.index].set(row, start, numberEnd);
    offers[ValueOrder.TIMES.index].set(row, numberEnd, timeEnd);
    offers[ValueOrder.BYTES.index].set(row, timeEnd, text.size());
  }
}
