package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.SizedNumber;
import bigcount.query.FieldSink;

/** A sink whose own steps count the records, and know where in the input each one stands. */
public abstract class PositionedSink implements FieldSink {
  private int input;

  @Override
  public final KeyForm form() {
    return KeyForm.NO_KEYS;
  }

  @Override
  public final void startInput(int number) {
    input = number;
  }

  /** Appends the position of a row's record. */
  public final void appendPosition(Batch records, int row, ByteBuilder out) {
    appendPosition(input, records.blockStart + records.recordStart[row], out);
  }

  /** A position is two {@link SizedNumber}s, which sort in input order. */
  public static void appendPosition(int input, long offset, ByteBuilder out) {
    SizedNumber.append(input, out);
    SizedNumber.append(offset, out);
  }

  /** Where the position that starts here ends. */
  public static int skipPosition(byte[] bytes, int from) {
    return SizedNumber.skip(bytes, SizedNumber.skip(bytes, from));
  }

  /** The steps have counted the records already. */
  @Override
  public final void accept(Batch counted) {}
}
