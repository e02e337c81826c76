package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimePrecision;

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
