package bigcount.time;

/** The smallest unit that a time names, from coarse to fine. */
public enum TimePrecision {
  YEAR,
  MONTH,
  DAY,
  HOUR,
  MINUTE,
  SECOND
}
