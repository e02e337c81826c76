package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Failure;
import bigcount.base.Utf8;
import java.time.LocalDate;

/** A date or time to compare with, which stands for its whole last unit: 2022-05 is all of May. */
public final class TimeBound {
  private static final String DATE_SHAPE =
      "((1[89]|2[01]|00)\\d\\d(-\\d\\d?|[-/.]\\d\\d?[-/.]\\d\\d?)|\\d\\d?/\\d\\d?/\\d\\d"
          + "|\\d\\d?[-/.](\\d\\d?|[A-Za-z]{3})[-/.](1[89]|2[01])\\d\\d)([Tt :]\\d.*|[TZ])?";

  private final boolean zoned;
  private final long firstSecond;
  private final long lastSecond;
  private final int firstNano;
  private final int lastNano;

  private TimeBound(ParsedTime time) {
    zoned = time.zoned;
    firstSecond = seconds(time);
    lastSecond = firstSecond + secondsInUnit(time) - 1;
    firstNano = time.nano;
    lastNano = firstNano + time.nanoUnit() - 1;
  }

  /**
   * Null if the value is no date or time; a bare number is none.
   *
   * @throws Failure if it is shaped like a date, but impossible or ambiguous
   */
  public static TimeBound of(String value) {
    String text = value.strip();
    ByteBuilder bytes = new ByteBuilder(0).add(text);
    boolean number =
        Digits.skip(bytes.array(), 0, bytes.size()) == bytes.size()
            || text.indexOf('.') >= 0 && text.matches("\\d+\\.\\d+");
    TimeParser parser = new TimeParser();
    if (!number && parser.parse(bytes.array(), 0, bytes.size()) && parser.time.hasYear) {
      return new TimeBound(parser.time);
    }
    if (looksLikeDate(bytes.array(), 0, bytes.size())) {
      throw new Failure(
          "'"
              + Utf8.visible(value)
              + "' is an impossible or ambiguous time; write it as 2022-05-11 or"
              + " 2022-05-11T22:30:05+02:00");
    }
    return null;
  }

  /** Whether the text is shaped like a date, which may yet be impossible or ambiguous. */
  public static boolean looksLikeDate(byte[] bytes, int from, int to) {
    return Digits.skip(bytes, from, to) > from && Ascii.text(bytes, from, to).matches(DATE_SHAPE);
  }

  private static long secondsInUnit(ParsedTime time) {
    return switch (time.precision) {
      case YEAR -> 86_400L * date(time).lengthOfYear();
      case MONTH -> 86_400L * date(time).lengthOfMonth();
      case DAY -> 86_400;
      case HOUR -> 3600;
      case MINUTE -> 60;
      case SECOND -> 1;
    };
  }

  private static LocalDate date(ParsedTime time) {
    return LocalDate.ofEpochDay(time.epochDay());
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
