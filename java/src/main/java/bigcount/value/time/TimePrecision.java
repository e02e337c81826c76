package bigcount.value.time;

import java.time.temporal.ChronoUnit;

/** The smallest unit that a time names. */
public enum TimePrecision {
  YEAR(ChronoUnit.YEARS, "2022"),
  MONTH(ChronoUnit.MONTHS, "2022-05"),
  DAY(ChronoUnit.DAYS, "2022-05-11"),
  HOUR(ChronoUnit.HOURS, "2022-05-11T22"),
  MINUTE(ChronoUnit.MINUTES, "2022-05-11T22:30"),
  SECOND(ChronoUnit.SECONDS, "2022-05-11T22:30:59");

  /** How long such a time is when it is printed. A finer one is longer. */
  final int length;

  final ChronoUnit unit;

  TimePrecision(ChronoUnit unit, String example) {
    this.unit = unit;
    length = example.length();
  }
}
