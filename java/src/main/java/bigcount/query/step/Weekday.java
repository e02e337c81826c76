package bigcount.query.step;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimePrecision;
import java.time.DayOfWeek;
import java.util.Locale;

/** The day of the week behind its number, as in 3-Wed, so that the days sort in their order. */
final class Weekday extends PartOfTime {
  private final byte[][] labels = new byte[DayOfWeek.values().length][];

  Weekday(StepInput input) {
    super(input, TimePrecision.DAY, true);
    for (int days = 0; days < labels.length; days++) {
      // The days are counted from a Thursday, the first of 1970.
      DayOfWeek day = DayOfWeek.THURSDAY.plus(days);
      String name = day.name().charAt(0) + day.name().substring(1, 3).toLowerCase(Locale.ROOT);
      labels[days] = Ascii.bytes(day.getValue() + "-" + name);
    }
  }

  @Override
  int append(ParsedTime time, ByteBuilder out) {
    int start = out.size();
    out.add(labels[Math.floorMod(time.epochDay(), labels.length)]);
    return start;
  }
}
