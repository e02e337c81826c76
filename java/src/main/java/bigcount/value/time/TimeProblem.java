package bigcount.value.time;

import bigcount.value.Misfit;

/** Why a value was not taken as a time. */
public enum TimeProblem {
  NO_TIME(
      "is no time that can be read in one way only, such as 2022-05-11T22:30",
      "name its form with --time-format, mend it, or use --skip-bad",
      false),
  OTHER_FORMAT("does not fit the time's format", null, false),
  OTHER_ORDER("is no date in the order of day and month that the others have", null, false),
  OPEN_ORDER("may have its day or its month first", "say which with --date-order dmy or mdy", true),
  SHORT_YEAR(
      "has no year of four digits",
      "name its form with --time-format, such as %d/%m/%y, %m/%d/%y or %d-%b-%y; %y is a year from 1969 to 2068",
      true),
  DATE_OR_EPOCH(
      "may be a date and its time of day, or an epoch",
      "say which with --time-format, such as %Y%m%d%H or %s",
      true),
  NO_YEAR("has no year", "name it with --year", true),
  NAMED_ZONE(
      "has a zone whose letters stand for different zones in different countries",
      "leave out --tz to take times as they are written",
      true);

  public final Misfit misfit;

  TimeProblem(String text, String advice, boolean needsOption) {
    misfit = new Misfit(text, advice, needsOption);
  }

  /** Whether the value is surely meant as a date. */
  public boolean showsDate() {
    return this != NO_TIME && this != OTHER_FORMAT;
  }
}
