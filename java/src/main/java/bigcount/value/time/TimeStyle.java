package bigcount.value.time;

/**
 * What a reader must be told of the times in a field, beyond what they show themselves.
 *
 * @param format in strftime's letters; empty for any of the usual forms
 * @param zone where times that have a zone are moved to; empty to leave them as they are written
 * @param year that of times which name none, or {@link #NO_YEAR}
 * @param needsYear whether a time with no year is refused
 * @param isUtc whether times that name no zone are known to be in UTC
 */
public record TimeStyle(
    DateOrder order, String format, String zone, int year, boolean needsYear, boolean isUtc) {
  public static final int NO_YEAR = -1;
  public static final TimeStyle OPEN = new TimeStyle(DateOrder.OPEN, "", "", NO_YEAR, false, false);

  /** That of the times which steps write. They are in ISO form, but may lack the year. */
  public static final TimeStyle OF_STEPS = OPEN.withFormat("@steps");

  /** What comes first in a date such as 3/7/2024. */
  public enum DateOrder {
    OPEN,
    DMY,
    MDY
  }

  boolean isOfSteps() {
    return format.equals(OF_STEPS.format);
  }

  public TimeStyle withOrder(DateOrder other) {
    return new TimeStyle(other, format, zone, year, needsYear, isUtc);
  }

  public TimeStyle withFormat(String other) {
    return new TimeStyle(order, other, zone, year, needsYear, isUtc);
  }

  public TimeStyle needingYear() {
    return new TimeStyle(order, format, zone, year, true, isUtc);
  }

  public TimeStyle inUtc() {
    return new TimeStyle(order, format, zone, year, needsYear, true);
  }
}
