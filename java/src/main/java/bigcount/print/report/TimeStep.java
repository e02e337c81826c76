package bigcount.print.report;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** A round length of time, which cuts the calendar into numbered periods. */
record TimeStep(int amount, ChronoUnit unit) {
  /** The units in which a group can name a time, and how long it is then: 2022-05-11T22:30. */
  static final List<ChronoUnit> UNITS = List.of(MINUTES, HOURS, DAYS, MONTHS, YEARS);

  static final List<Integer> LENGTHS = List.of(16, 13, 10, 7, 4);

  /** Each period is made of whole periods of the step before, so totals can be carried over. */
  static final List<TimeStep> OF_BARS =
      steps(new int[][] {{1, 5, 15}, {1, 3, 6}, {1}, {1, 3}, {1, 5, 10, 50}});

  static final List<TimeStep> OF_LABELS =
      steps(
          new int[][] {
            {1, 2, 5, 10, 15, 30},
            {1, 2, 3, 6, 12},
            {1, 2, 7, 14},
            {1, 2, 3, 6},
            {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000}
          });

  private static final LocalDateTime YEAR_ZERO = LocalDateTime.of(0, 1, 1, 0, 0);
  private static final LocalDateTime MONDAY = YEAR_ZERO.plusDays(2);

  private static List<TimeStep> steps(int[][] amounts) {
    List<TimeStep> steps = new ArrayList<>();
    for (int unit = 0; unit < amounts.length; unit++) {
      for (int amount : amounts[unit]) {
        steps.add(new TimeStep(amount, UNITS.get(unit)));
      }
    }
    return steps;
  }

  private LocalDateTime origin() {
    return unit == DAYS && amount > 1 ? MONDAY : YEAR_ZERO;
  }

  long periodOf(LocalDateTime time) {
    return unit.between(origin(), time) / amount;
  }

  LocalDateTime start(long period) {
    return origin().plus(period * amount, unit);
  }

  /** A period's start, as a group would spell it. */
  String label(long period) {
    return start(period).toString().substring(0, LENGTHS.get(UNITS.indexOf(unit)));
  }

  /** For example "one day" or "5 minutes". */
  String inWords() {
    String name = List.of("minute", "hour", "day", "month", "year").get(UNITS.indexOf(unit));
    return amount == 1 ? "one " + name : amount + " " + name + "s";
  }
}
