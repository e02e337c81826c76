package bigcount.step;

import bigcount.base.ByteBuilder;
import bigcount.time.ParsedTime;
import bigcount.time.TimePrecision;

/** Digits that sort as the moments do, whatever their zones. */
final class SortableTime extends PartOfTime {
  SortableTime(StepInput input) {
    super(input, TimePrecision.YEAR, true);
  }

  @Override
  boolean usesFinerUnits() {
    return true;
  }

  @Override
  int append(ParsedTime time, ByteBuilder out) {
    int start = out.size();
    time.appendInstant(out);
    return start;
  }
}
