package bigcount.engine.aggregate;

import bigcount.base.ByteBuilder;
import bigcount.base.SortableNumber;

/** The orders in which values can stand, each with a form of a value whose bytes sort so. */
public enum ValueOrder {
  /** The form is a {@link SortableNumber}. */
  NUMBERS(0),
  /** The form is the moment, in digits of a fixed width, and then the value as it was written. */
  TIMES(1),
  /** The form is the value itself. */
  BYTES(2);

  public static final int COUNT = 3;

  /** What {@link ParsedTime#appendInstant} writes. */
  static final int INSTANT_LENGTH = 23;

  public final int index;

  ValueOrder(int index) {
    this.index = index;
  }

  /** Appends the value that a form stands for, as it is printed. */
  public void appendValue(ByteBuilder form, ByteBuilder out) {
    if (this == NUMBERS) {
      SortableNumber.appendText(form.array(), 0, form.size(), out);
    } else {
      out.addShort(form.array(), this == TIMES ? INSTANT_LENGTH : 0, form.size());
    }
  }
}
