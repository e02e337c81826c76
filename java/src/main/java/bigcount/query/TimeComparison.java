package bigcount.query;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Utf8;
import bigcount.format.Records;
import bigcount.query.Condition.Operator;
import bigcount.value.Misfit;
import bigcount.value.number.MissingValue;
import bigcount.value.time.TimeBound;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeProblem;
import bigcount.value.time.TimeStyle;
import java.util.Arrays;

/** Compares times, at the precision of the VALUE. */
final class TimeComparison extends Comparison {
  private static final Misfit NO_ZONE =
      Misfit.bad("has no time zone to compare with", "leave the zone out of the test");
  private static final Misfit HAS_YEAR =
      Misfit.open("has a year, and the test has none", "write the whole date, as in 2022-05-11");

  private final TimeBound bound;
  private final TimeParser parser;

  /** Whether the field holds times, so that the marks for a missing one do not pass for text. */
  private final boolean typed;

  /** The outcome for the last time, which holds for all that are alike. */
  private boolean lastPassed;

  private TimeComparison(Condition test, TimeBound bound, TimeStyle style, boolean typed) {
    super(test);
    this.bound = bound;
    this.typed = typed;
    parser = new TimeParser(style);
  }

  /** Null if the VALUE is no time. Beside a field of times, it may be written as those are. */
  static Comparison of(Condition test, TimeStyle style, boolean typed) {
    TimeBound bound = TimeBound.of(test.literal());
    if (bound == null && typed) {
      bound = TimeBound.of(test.literal(), style);
    }
    // What only looks like a date, such as a part number, can still equal a field's text.
    if (bound == null
        && (typed || test.operator().orders())
        && TimeBound.looksLikeDate(test.literal().strip())) {
      throw new Failure(
          Utf8.quote(test.literal())
              + " is an impossible or ambiguous time; write it as 2022-05-11 or 2022-05-11T22:30:05+02:00");
    }
    return bound == null ? null : new TimeComparison(test, bound, style, typed);
  }

  @Override
  boolean holds(Records records, int row) {
    if (!parser.parse(records.bytes, cells.from[row], cells.to[row])) {
      String text = Ascii.text(records.bytes, cells.from[row], cells.to[row]).strip();
      boolean date = parser.time.problem.showsDate() || TimeBound.looksLikeDate(text);
      return MissingValue.isMark(text)
          ? !typed && operator == Operator.UNEQUAL
          : turnDown(records, row, parser.time.problem.misfit, date);
    }
    if (parser.time.hasYear != bound.hasYear) {
      return turnDown(records, row, bound.hasYear ? TimeProblem.NO_YEAR.misfit : HAS_YEAR, true);
    }
    if (!bound.canCompare(parser.time)) {
      return turnDown(records, row, NO_ZONE, true);
    }
    parser.remember(records.bytes, cells.from[row], cells.to[row], bound.finestUnit);
    lastPassed = operator.accepts(bound.compare(parser.time));
    return lastPassed;
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; ) {
      int end = parser.skipAlike(records, cells, row);
      Arrays.fill(passed, row, end, lastPassed);
      if (end < records.size) {
        testRow(records, end);
      }
      row = end + 1;
    }
  }
}
