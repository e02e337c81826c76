package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.NumberParser;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;

/** A date or time to compare with, which stands for its whole last unit: 2022-05 is all of May. */
public final class TimeBound {
  private static final String DATE_SHAPE =
      "((1[89]|2[01]|00)\\d\\d(-\\d\\d?|[-/.]\\d\\d?[-/.]\\d\\d?)|\\d\\d?/\\d\\d?/\\d\\d"
          + "|\\d\\d?[-/.](\\d\\d?|[A-Za-z]{3})[-/.](1[89]|2[01])\\d\\d)([Tt :]\\d.*|[TZ])?";

  public final boolean hasYear;

  /** Times that differ only below this unit compare alike; null if every digit counts. */
  public final TimePrecision finestUnit;

  private final boolean zoned;
  private final long firstSecond;
  private final long lastSecond;
  private final int firstNano;
  private final int lastNano;

  private TimeBound(ParsedTime time) {
    zoned = time.zoned;
    hasYear = time.hasYear;
    // Another zone's hours may start at any minute.
    TimePrecision unit =
        zoned && !time.tells(TimePrecision.MINUTE) ? TimePrecision.MINUTE : time.precision;
    finestUnit = time.fractionDigits > 0 ? null : unit;
    firstSecond = seconds(time);
    LocalDateTime start = LocalDate.ofEpochDay(time.epochDay()).atStartOfDay();
    lastSecond =
        firstSecond + start.until(start.plus(1, time.precision.unit), ChronoUnit.SECONDS) - 1;
    firstNano = time.nano;
    lastNano = firstNano + time.nanoUnit() - 1;
  }

  /**
   * Null unless the value is a date with a year, in a form that needs no option. A bare number is
   * none.
   */
  public static TimeBound of(String value) {
    ByteBuilder bytes = new ByteBuilder(0).add(value.strip());
    boolean number = new NumberParser().scan(bytes.array(), 0, bytes.size());
    TimeBound bound = number ? null : of(value, TimeStyle.OPEN);
    return bound != null && bound.hasYear ? bound : null;
  }

  /** Null unless the value is a time in the style. */
  public static TimeBound of(String value, TimeStyle style) {
    ByteBuilder bytes = new ByteBuilder(0).add(value);
    TimeParser parser = new TimeParser(style);
    return parser.parse(bytes.array(), 0, bytes.size()) ? new TimeBound(parser.time) : null;
  }

  /** Whether the text is shaped like a date, which may yet be impossible or ambiguous. */
  public static boolean looksLikeDate(String text) {
    return !text.isEmpty() && Ascii.isDigit(text.charAt(0)) && text.matches(DATE_SHAPE);
  }

  private long seconds(ParsedTime time) {
    return time.localSeconds() - (zoned ? time.offsetSeconds : 0);
  }

  /** False if the bound is an instant, and the time has no zone to make it one. */
  public boolean canCompare(ParsedTime parsed) {
    return !zoned || parsed.zoned;
  }

  /** -1, 0 or 1 as the time starts before, within or after the bound. */
  public int compare(ParsedTime parsed) {
    long second = seconds(parsed);
    if (second < firstSecond || second == firstSecond && parsed.nano < firstNano) {
      return -1;
    }
    return second > lastSecond || second == lastSecond && parsed.nano > lastNano ? 1 : 0;
  }
}
