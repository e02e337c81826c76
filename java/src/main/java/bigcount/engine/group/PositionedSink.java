package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.query.FieldSink;

/** A sink whose own steps count the records, and know where in the input each one stands. */
public abstract class PositionedSink implements FieldSink {
  protected final InputPosition position = new InputPosition();

  @Override
  public final KeyForm form() {
    return KeyForm.NO_KEYS;
  }

  @Override
  public final void startInput(int number) {
    position.startInput(number);
  }

  @Override
  public final void startBlock(long offset) {
    position.startBlock(offset);
  }

  /** The steps have counted the records already. */
  @Override
  public final void accept(Batch counted) {}
}
