package bigcount.value;

import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;

/** A field's type, and how its values are written. */
public record ValueStyle(Type type, NumberStyle numbers, TimeStyle times) {
  public static final ValueStyle TEXT =
      new ValueStyle(Type.TEXT, NumberStyle.POINT, TimeStyle.OPEN);

  /** Whether its values are known to be other than text. */
  public boolean isTyped() {
    return type != Type.TEXT && type != Type.OPEN;
  }

  /** Null unless it {@link #isTyped}. */
  public ValueParser newParser() {
    return isTyped() ? ValueParser.of(type, numbers, times) : null;
  }
}
