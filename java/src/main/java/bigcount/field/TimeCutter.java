package bigcount.field;

import bigcount.base.Batch;
import bigcount.base.Words;
import bigcount.number.MissingValue;
import bigcount.records.Records;
import bigcount.records.Slices;
import bigcount.time.TimeParser;
import bigcount.time.TimePart;
import java.util.Locale;

/** Cuts each time down to its day, its hour or another part. A missing time has none. */
final class TimeCutter implements Records.Step {
  static final String NO_TIME =
      "is no time that can be read in one way only, such as 2022-05-11T22:30";

  final Slices parts = new Slices();

  private final Slices times;
  private final TimePart part;

  private final TimeParser parser = new TimeParser();

  TimeCutter(Slices times, TimePart part) {
    this.times = times;
    this.part = part;
  }

  @Override
  public void apply(Records records) {
    int last = -1;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      // Busy logs have many lines a second.
      if (last >= 0 && isSameTime(records.bytes, row, last)) {
        parts.set(row, parts.from[last], parts.to[last]);
      } else {
        cut(records, row);
        last = records.kind[row] == Batch.NONE || times.isEmpty(row) ? -1 : row;
      }
    }
    records.use(records.block);
  }

  private boolean isSameTime(byte[] bytes, int row, int other) {
    int length = times.to[row] - times.from[row];
    return length == times.to[other] - times.from[other]
        && Words.same(bytes, times.from[row], bytes, times.from[other], length);
  }

  private void cut(Records records, int row) {
    int from = times.from[row];
    int to = times.to[row];
    int start = records.block.size();
    if (from == to || !parser.parse(records.bytes, from, to)) {
      parts.setAbsent(row);
      if (from < to && !MissingValue.isMark(records.bytes, from, to)) {
        records.reject(row, from, to, NO_TIME, null);
      }
    } else if (part == TimePart.INSTANT) {
      parser.appendInstant(records.block);
      parts.set(row, start, records.block.size());
    } else if (parser.append(part.precision, records.block)) {
      int end = records.block.size();
      parts.set(row, part == TimePart.HOUR_OF_DAY ? end - 2 : start, end);
    } else {
      records.reject(
          row,
          from,
          to,
          "does not tell the " + part.precision.name().toLowerCase(Locale.ROOT),
          null);
    }
  }
}
