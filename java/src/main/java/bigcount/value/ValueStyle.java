package bigcount.value;

import bigcount.value.address.AddressParser;
import bigcount.value.number.DecimalParser;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.DurationParser;
import bigcount.value.time.TimeParser;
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
    return switch (type) {
      case NUMBER -> new DecimalParser(numbers);
      case TIME -> new TimeParser(times);
      case DURATION -> new DurationParser();
      case ADDRESS -> new AddressParser();
      case TEXT, OPEN -> null;
    };
  }
}
