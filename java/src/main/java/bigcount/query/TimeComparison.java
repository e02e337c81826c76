package bigcount.query;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Slices;
import bigcount.base.Utf8;
import bigcount.format.Records;
import bigcount.query.Condition.Operator;
import bigcount.query.step.VectorReader;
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

  private TimeComparison(Operator operator, TimeBound bound, TimeStyle style, boolean typed) {
    super(operator);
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
    return bound == null ? null : new TimeComparison(test.operator(), bound, style, typed);
  }

  @Override
  boolean test(byte[] bytes, int from, int to) {
    if (!parser.parse(bytes, from, to)) {
      String text = Ascii.text(bytes, from, to).strip();
      return MissingValue.isMark(text)
          ? !typed && operator == Operator.UNEQUAL
          : turnDown(
              parser.time.problem.misfit,
              parser.time.problem.showsDate() || TimeBound.looksLikeDate(text));
    }
    if (parser.time.hasYear != bound.hasYear) {
      return turnDown(bound.hasYear ? TimeProblem.NO_YEAR.misfit : HAS_YEAR, true);
    }
    if (!bound.canCompare(parser.time)) {
      return turnDown(NO_ZONE, true);
    }
    parser.remember(bytes, from, to, bound.finestUnit);
    lastPassed = operator.accepts(bound.compare(parser.time));
    return lastPassed;
  }

  @Override
  void test(Records records, Slices cells, VectorReader values, boolean[] passed) {
    for (int row = 0; row < records.size; ) {
      int end = parser.skipAlike(records, cells, row);
      Arrays.fill(passed, row, end, lastPassed);
      if (end < records.size) {
        passed[end] = testRow(records, cells, end);
      }
      row = end + 1;
    }
  }
}
