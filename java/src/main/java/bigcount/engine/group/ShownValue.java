package bigcount.engine.group;

import bigcount.base.ByteBuilder;
import bigcount.base.Vector;
import bigcount.value.Type;
import bigcount.value.ValueParser;
import bigcount.value.ValueStyle;

/**
 * Prints a field's most frequent value: a number in its shortest form, and anything else as it was
 * written.
 */
public final class ShownValue {
  private final ValueParser numbers;
  private final Vector value = new Vector();

  public ShownValue(ValueStyle style) {
    numbers = style.type() == Type.NUMBER ? style.newParser() : null;
  }

  /** Returns whether it is a number. */
  public boolean append(byte[] bytes, int from, int to, ByteBuilder out) {
    boolean number = numbers != null && numbers.parse(bytes, from, to, value, 0);
    if (number) {
      value.append(0, out);
    } else {
      out.addShort(bytes, from, to);
    }
    return number;
  }
}
