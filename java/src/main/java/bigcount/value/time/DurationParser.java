package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.NumberParser;
import bigcount.base.Vector;
import bigcount.value.Misfit;
import bigcount.value.ValueParser;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * The parser of durations. One is a series of numbers with units, as in 1m30s or PT1M30S, and
 * perhaps a clock at the end, as in 2 days, 0:01:30.
 */
public final class DurationParser extends ValueParser {
  private static final Misfit NO_DURATION =
      Misfit.bad("is no duration with units, such as 250ms, 1m30s or 0:01:30", null);
  private static final Misfit MINUTES_OR_MONTHS =
      Misfit.bad(
          "may be minutes, or months as systemd writes them",
          "write minutes as m or min, or use --skip-bad");

  /** So many seconds, times ten to the power of minus {@code places}. */
  private record Unit(int seconds, int places) {}

  private static final Unit SECOND = new Unit(1, 0);
  private static final Unit MINUTE = new Unit(60, 0);
  private static final Unit HOUR = new Unit(3600, 0);
  private static final Unit DAY = new Unit(86_400, 0);
  private static final Unit[] CLOCK_UNITS = {MINUTE, SECOND};

  private final NumberParser number = new NumberParser();
  private byte[] bytes;
  private int at;
  private int end;

  private ExactSum total;
  private int sign;

  @Override
  protected Misfit read(byte[] text, int from, int to, Vector into, int row) {
    bytes = text;
    at = from;
    end = to;
    total = new ExactSum();
    sign = take('-') ? -1 : 1;
    Misfit misfit = at + 1 == end && bytes[at] == '0' ? null : readTerms();
    into.values[row] = total.packed();
    if (into.isWide(row)) {
      into.set(row, total.total());
    }
    return misfit;
  }

  private Misfit readTerms() {
    // In ISO 8601, an M before the T is a month, which has no one length.
    boolean iso = take('P');
    boolean beforeClock = iso;
    for (Unit last = null; ; ) {
      beforeClock &= !take('T');
      int digitsEnd = Digits.skip(bytes, at, end);
      if (digitsEnd + 3 < end && bytes[digitsEnd] == '.' && bytes[digitsEnd + 3] == ':') {
        // .NET puts a point between the days and the clock.
        return last == null && readDaysAndClock(digitsEnd) ? null : NO_DURATION;
      }
      if (!scanNumber()) {
        return NO_DURATION;
      }
      if (at < end && bytes[at] == ':') {
        // Python's -1 day, 23:00:00 gives its sign to the days alone.
        return (last == null || sign > 0) && at == digitsEnd && readClock() ? null : NO_DURATION;
      }
      at = Ascii.skipBlanks(bytes, at, end);
      Unit unit = takeUnit(beforeClock);
      if (unit == null || beforeClock && unit == MINUTE) {
        return NO_DURATION;
      }
      if (unit == MINUTE && bytes[at - 1] == 'M' && !iso && last != HOUR && bytes[end - 1] != 'S') {
        return MINUTES_OR_MONTHS;
      }
      add(unit);
      if (at == end) {
        return null;
      }
      last = unit;
      take(',');
      at = Ascii.skipBlanks(bytes, at, end);
    }
  }

  private boolean readDaysAndClock(int point) {
    if (!number.scan(bytes, at, point)) {
      return false;
    }
    add(DAY);
    at = point + 1;
    return scanBelowSixty() && Digits.parse(bytes, point + 1, 2) < 24 && readClock();
  }

  /** The hours have been scanned. With one colon, 1:30 could be hours or minutes. */
  private boolean readClock() {
    add(HOUR);
    for (Unit unit : CLOCK_UNITS) {
      if (!take(':') || !scanBelowSixty()) {
        return false;
      }
      add(unit);
    }
    return at == end;
  }

  private boolean scanBelowSixty() {
    return Digits.skip(bytes, at, end) == at + 2 && bytes[at] < '6' && scanNumber();
  }

  private boolean scanNumber() {
    int start = at;
    at = Digits.skip(bytes, at, end);
    at = take('.') ? Digits.skip(bytes, at, end) : at;
    return at > start && number.scan(bytes, start, at);
  }

  private boolean take(int mark) {
    boolean found = at < end && bytes[at] == mark;
    at += found ? 1 : 0;
    return found;
  }

  /** Null if the letters here name none. */
  private Unit takeUnit(boolean endsAtT) {
    int start = at;
    while (at < end
        && (Ascii.isLetter(bytes[at]) || bytes[at] < 0)
        && !(endsAtT && bytes[at] == 'T')) {
      at++;
    }
    String letters = new String(bytes, start, at - start, StandardCharsets.UTF_8);
    return switch (letters.toLowerCase(Locale.ROOT)) {
      case "ns", "nsec" -> new Unit(1, 9);
      // Micro is written with either of two letters that look alike.
      case "us", "usec", "\u00B5s", "\u03BCs" -> new Unit(1, 6);
      case "ms", "msec" -> new Unit(1, 3);
      case "s", "sec", "secs", "second", "seconds" -> SECOND;
      case "m", "min", "mins", "minute", "minutes" -> MINUTE;
      case "h", "hr", "hrs", "hour", "hours" -> HOUR;
      case "d", "day", "days" -> DAY;
      case "w", "week", "weeks" -> new Unit(604_800, 0);
      default -> null;
    };
  }

  /** Adds the number that was scanned last. */
  private void add(Unit unit) {
    long term =
        ExactSum.product(number.toPacked(), ExactSum.pack(sign * unit.seconds, unit.places));
    if (term == ExactSum.WIDE) {
      total.add(
          number.toBigDecimal().multiply(BigDecimal.valueOf(sign * unit.seconds, unit.places)));
    } else {
      total.add(term);
    }
  }
}
