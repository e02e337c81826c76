package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;

/** Finds the ends of the times whose width varies, or else {@link LogText#MISFIT}. */
public final class LogTimes {
  static final String COMMON = "00/aaa/0000:00:00:00 +0000";

  /** Enough to tell that time from anything else between brackets. */
  static final FixedText COMMON_START = FixedText.like("00/aaa/000????????????????");

  static final FixedText COMMON_HOUR = FixedText.like("00/aaa/0000:00");
  static final FixedText ISO_HOUR = FixedText.like("0000-00-00?00");

  static final FixedText CLOCK = FixedText.like("00:00");
  private static final FixedText ISO = FixedText.like("0000-00-00T00:00:00");
  private static final FixedText OFFSET = FixedText.like("+00");

  private LogTimes() {}

  /** It is {@code to} also if the line is cut short in the time. */
  public static int isoEnd(byte[] bytes, int from, int to) {
    return ISO.isAt(bytes, from, to)
        ? clockEnd(bytes, from + ISO.length, to)
        : ISO.startsAt(bytes, from, to) ? to : MISFIT;
  }

  /** Passes any fraction and offset behind the seconds. */
  static int clockEnd(byte[] bytes, int from, int to) {
    int at = digitsEnd('.', bytes, from, to);
    if (OFFSET.isAt(bytes, at, to)) {
      return digitsEnd(':', bytes, Digits.skip(bytes, at + 1, to), to);
    }
    return at < to && bytes[at] == 'Z' ? at + 1 : at;
  }

  /** For a time that starts as the common log's or an ISO time does, up to its closing bracket. */
  static int bracketedEnd(byte[] bytes, int from, int to) {
    if (COMMON_START.isAt(bytes, from, to) && bytes[from + COMMON_START.length] == ']') {
      return from + COMMON_START.length;
    }
    int bracket = Search.indexOf(bytes, from, to, ']');
    boolean fits = COMMON_HOUR.startsAt(bytes, from, to) || ISO_HOUR.startsAt(bytes, from, to);
    return fits && !LogText.holds(bytes, from, bracket, '"') ? bracket : MISFIT;
  }

  /** Passes a mark and the digits behind it, if they are there. */
  static int digitsEnd(char mark, byte[] bytes, int at, int to) {
    return at + 1 < to && bytes[at] == mark && Ascii.isDigit(bytes[at + 1])
        ? Digits.skip(bytes, at + 1, to)
        : at;
  }
}
