package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;

/** A step that finds any number of items in a value. Each then gets a row of its own. */
public abstract class ItemStep extends FieldStep {
  /** Where the item lies that {@link #next} found. */
  public int itemFrom;

  public int itemTo;
  int at;
  int end;

  ItemStep(StepInput input) {
    super(input.values());
  }

  /** Starts on a row's value, which may be absent. It may reject the row instead. */
  public void start(Records records, int row) {
    at = source.from[row];
    end = source.to[row];
  }

  /** What becomes of a row that has no item. */
  public Outcome withoutItems(int row) {
    return source.isAbsent(row) ? Outcome.LACKING : Outcome.MISSING;
  }

  /** Whether there is another item. One that must be decoded goes behind the block. */
  public abstract boolean next(ByteBuilder block);
}
