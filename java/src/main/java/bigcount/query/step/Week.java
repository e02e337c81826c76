package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimePrecision;
import java.time.LocalDate;
import java.time.temporal.IsoFields;

/** The ISO week, as in 2022-W19. */
final class Week extends PartOfTime {
  private long lastDay = Long.MIN_VALUE;
  private int year;
  private int week;

  Week(StepInput input) {
    super(input, TimePrecision.DAY, true);
  }

  @Override
  int append(ParsedTime time, ByteBuilder out) {
    if (time.epochDay() != lastDay) {
      lastDay = time.epochDay();
      LocalDate date = LocalDate.ofEpochDay(lastDay);
      year = date.get(IsoFields.WEEK_BASED_YEAR);
      week = date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
    }
    int start = out.size();
    out.addInteger(year).add('-').add('W').add('0' + week / 10).add('0' + week % 10);
    return start;
  }
}
