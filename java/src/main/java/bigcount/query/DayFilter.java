package bigcount.query;

import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.format.Records;
import bigcount.format.TimeReader;
import bigcount.value.time.TimeBound;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the log lines of some days.
 *
 * <p>It saves 25% of the processor time that the same test takes as a --where.
 */
public final class DayFilter extends FieldFilter {
  /** So many bytes settle the day, of 11/May/2022:22 and of 2022-05-11T22 alike. */
  private static final int DATE_LENGTH = 12;

  private final List<TimeBound> days = new ArrayList<>();
  private final TimeReader reader;

  /** Neighbouring lines nearly always have the same date, and so the same fate. */
  private long lastStart;

  private long lastEnd;
  private boolean lastPassed;

  public DayFilter(List<String> wanted, Slices times, TimeStyle style) {
    super(times);
    reader = new TimeReader(style);
    for (String day : wanted) {
      days.add(TimeBound.of(day));
    }
  }

  @Override
  boolean passes(Records records, int row, int from, int to) {
    long start = Words.get(records.bytes, from);
    long end = Words.get(records.bytes, from + DATE_LENGTH - Long.BYTES);
    if (start == lastStart && end == lastEnd && to - from >= DATE_LENGTH) {
      return lastPassed;
    }
    if (!reader.read(records, row, from, to)) {
      return false;
    }
    lastStart = reader.parser.isDaySettledBefore(from + DATE_LENGTH) ? start : 0;
    lastEnd = end;
    lastPassed = false;
    for (TimeBound day : days) {
      lastPassed |= day.compare(reader.time) == 0;
    }
    return lastPassed;
  }
}
