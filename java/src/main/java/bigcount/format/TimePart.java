package bigcount.format;

import java.util.Locale;

/** What a field such as time:day takes from a time. */
public enum TimePart {
  /** The field as it is written, whether or not it is a time. */
  NONE(null),
  YEAR(":year"),
  MONTH(":month"),
  DAY(":day"),
  HOUR(":hour"),
  MINUTE(":minute"),
  /** 00 to 23, which only logs have a name for. */
  HOUR_OF_DAY(null);

  private final String suffix;

  TimePart(String suffix) {
    this.suffix = suffix;
  }

  /** The part that a field's name asks for. */
  public static TimePart of(String field) {
    for (TimePart part : values()) {
      if (part.suffix != null
          && field.length() > part.suffix.length()
          && field.toLowerCase(Locale.ROOT).endsWith(part.suffix)) {
        return part;
      }
    }
    return NONE;
  }

  /** The name of the field that holds the time. */
  public static String strip(String field) {
    return of(field) == NONE
        ? field
        : field.substring(0, field.length() - of(field).suffix.length());
  }
}
