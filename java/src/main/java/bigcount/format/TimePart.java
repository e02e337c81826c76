package bigcount.format;

import java.util.List;
import java.util.Locale;

/** What a field such as time:day takes from a time. */
public enum TimePart {
  /** The field as it is written, whether or not it is a time. */
  NONE,
  YEAR,
  MONTH,
  DAY,
  HOUR,
  MINUTE,
  /** 00 to 23, which only logs have a name for. */
  HOUR_OF_DAY;

  private static final List<String> SUFFIXES = List.of("year", "month", "day", "hour", "minute");

  /** The part that a field's name asks for. */
  public static TimePart of(String field) {
    int colon = field.lastIndexOf(':');
    int index = SUFFIXES.indexOf(field.substring(colon + 1).toLowerCase(Locale.ROOT));
    return colon > 0 ? values()[index + 1] : NONE;
  }

  /** The name of the field that holds the time. */
  public static String strip(String field) {
    return of(field) == NONE ? field : field.substring(0, field.lastIndexOf(':'));
  }
}
