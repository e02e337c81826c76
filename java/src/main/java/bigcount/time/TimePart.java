package bigcount.time;

import java.util.List;

/** What a field such as time:day takes from a time. */
public enum TimePart {
  /** The field as it is written, whether or not it is a time. */
  NONE(null),
  YEAR(TimePrecision.YEAR),
  MONTH(TimePrecision.MONTH),
  DAY(TimePrecision.DAY),
  HOUR(TimePrecision.HOUR),
  MINUTE(TimePrecision.MINUTE),
  /** 00 to 23, which only logs have a name for. */
  HOUR_OF_DAY(TimePrecision.HOUR),
  /** Digits that sort as the moments do, whatever their zones. */
  INSTANT(null);

  private static final List<TimePart> SUFFIXES = List.of(YEAR, MONTH, DAY, HOUR, MINUTE);

  /** How much a time must tell. */
  public final TimePrecision precision;

  TimePart(TimePrecision precision) {
    this.precision = precision;
  }

  /** The part that a word behind a field's colon asks for. */
  public static TimePart named(String suffix) {
    for (TimePart part : SUFFIXES) {
      if (part.name().equalsIgnoreCase(suffix)) {
        return part;
      }
    }
    return NONE;
  }
}
