package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimePrecision;
import java.util.Locale;

/** The start of the year, month, day, or span of hours, minutes or seconds that holds a time. */
final class TimeSpan extends PartOfTime {
  private final TimePrecision unit;
  private final int count;

  private TimeSpan(StepInput input, TimePrecision unit, int count) {
    super(input, unit, unit == TimePrecision.YEAR);
    this.unit = unit;
    this.count = count;
  }

  /** For :day and the other names of units. */
  static TimeSpan named(StepInput input) {
    return new TimeSpan(input, TimePrecision.valueOf(input.word().toUpperCase(Locale.ROOT)), 1);
  }

  /** For :5m and its like. */
  static TimeSpan counted(StepInput input) {
    int last = input.word().length() - 1;
    TimePrecision unit =
        switch (input.word().charAt(last)) {
          case 'h' -> TimePrecision.HOUR;
          case 'm' -> TimePrecision.MINUTE;
          default -> TimePrecision.SECOND;
        };
    return new TimeSpan(input, unit, Integer.parseInt(input.word().substring(0, last)));
  }

  @Override
  int append(ParsedTime time, ByteBuilder out) {
    if (count > 1) {
      time.roundDown(unit, count);
    }
    return time.append(unit, out);
  }
}
