package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimePrecision;

/** 00 to 23, which a log calls its hour. */
final class HourOfDay extends PartOfTime {
  HourOfDay(StepInput input) {
    super(input, TimePrecision.HOUR, false);
  }

  @Override
  int append(ParsedTime time, ByteBuilder out) {
    time.append(TimePrecision.HOUR, out);
    return out.size() - 2;
  }
}
