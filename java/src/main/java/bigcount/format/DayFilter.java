package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;

/** Keeps the log lines of one day. */
public final class DayFilter implements Records.Step {
  private final LogLine line = new LogLine();
  private final byte[] day;

  public DayFilter(String day) {
    this.day = new ByteBuilder(LogLine.DAY_LENGTH).add(day).array();
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int time = line.parse(records.bytes, records.from[row], records.to[row]);
      if (time == LogLine.NO_LOG_LINE) {
        LogLine.reject(records, row);
      } else if (time == LogLine.CUT_SHORT) {
        records.drop(row, Outcome.LACKING);
      } else if (!Words.same(records.bytes, time, day, 0, LogLine.DAY_LENGTH)) {
        records.drop(row, Outcome.FILTERED);
      }
    }
  }
}
