package bigcount.time;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Words;
import java.time.LocalDate;

/**
 * Reads ISO 8601 times, log times and epochs, and holds the last one read. For one thread.
 *
 * <p>A bare number goes by its length: 4, 8 and 14 digits are 2024, 20240303 and 20240303101500; 9
 * or 10 are epoch seconds (1973 to 2286), with 3, 6 or 9 more for the finer units. Any other length
 * is refused, so that no small number passes for a time in 1970.
 */
public final class TimeParser {
  private static final int DAY_SECONDS = 86_400;
  private static final int NANO_DIGITS = 9;
  private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";

  private byte[] bytes;
  private int at;
  private int end;

  // The calendar is asked only when the month changes.
  private int year;
  private int month;
  private long monthStartDay;
  private int monthLength;

  private int day;
  private int hour;
  private int minute;
  private int second;
  private int nano;
  private int fractionDigits;
  private TimePrecision precision;
  private boolean zoned;
  private int offsetSeconds;

  /** Whether the bytes are one possible time that can be read in only one way. */
  public boolean parse(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    at = from;
    end = to;
    trim();
    day = 1;
    hour = minute = second = nano = fractionDigits = offsetSeconds = 0;
    zoned = false;
    int digits = countDigits();
    if (digits == 4 && at + 4 < end) {
      return isoDate() && (at == end || precision == TimePrecision.DAY && afterDate());
    }
    return digits <= 2 ? logDate() && afterDate() : bareNumber(digits);
  }

  /** Writes the time in ISO form, in the zone as written; false if it is not that precise. */
  public boolean append(TimePrecision wanted, ByteBuilder out) {
    if (wanted.length > precision.length) {
      return false;
    }
    byte[] target = out.reserve(3 * Long.BYTES);
    int size = out.size();
    long dashes = (long) '-' << 32 | (long) '-' << 56;
    Words.put(target, size, pair(year / 100) | pair(year % 100) << 16 | pair(month) << 40 | dashes);
    long marks = 'T' << 16 | (long) ':' << 40;
    Words.put(target, size + 8, pair(day) | pair(hour) << 24 | pair(minute) << 48 | marks);
    Words.put(target, size + 16, ':' | pair(second) << 8);

    out.resize(size + wanted.length);
    return true;
  }

  /** Writes the moment as digits of a fixed width. A time with no zone is taken as UTC. */
  public void appendInstant(ByteBuilder out) {
    // The leading digits keep the width fixed, also before 1970.
    out.addInteger(2_000_000_000_000L + localSeconds() - offsetSeconds);
    out.addInteger(1_000_000_000L + nano);
  }

  public TimePrecision precision() {
    return precision;
  }

  /** The seconds since 1970 on the writer's clock. A leap second counts as the one before it. */
  long localSeconds() {
    return (monthStartDay + day - 1) * DAY_SECONDS
        + hour * 3600
        + minute * 60
        + Math.min(59, second);
  }

  int nano() {
    return nano;
  }

  /** The worth of the last digit written in the seconds or their fraction. */
  int nanoUnit() {
    return (int) Digits.powerOfTen(NANO_DIGITS - fractionDigits);
  }

  boolean hasZone() {
    return zoned;
  }

  int offsetSeconds() {
    return offsetSeconds;
  }

  private static long pair(int value) {
    return '0' + value / 10 | '0' + value % 10 << 8;
  }

  private void trim() {
    at = Ascii.skipBlanks(bytes, at, end);
    end = Ascii.trimEnd(bytes, at, end);
    if (at < end && bytes[at] == '[') {
      // A log cut at blanks leaves the closing bracket in the next field.
      at++;
      end -= bytes[end - 1] == ']' ? 1 : 0;
    }
  }

  private boolean isoDate() {
    int newYear = number(4, 4);
    int mark = bytes[at++];
    if (mark == '-' && at + 2 == end) {
      precision = TimePrecision.MONTH;
      return setMonth(newYear, number(2, 2));
    }
    return (mark == '-' || mark == '/')
        && setMonth(newYear, number(1, 2))
        && take(mark)
        && setDay(number(1, 2));
  }

  private boolean logDate() {
    int newDay = number(1, 2);
    if (!take('/') || at + 4 > end || bytes[at + 3] != '/') {
      return false;
    }
    int newMonth = month > 0 && isMonthName(month) ? month : 12;
    while (newMonth > 0 && !isMonthName(newMonth)) {
      newMonth--;
    }
    at += 4;
    return setMonth(number(4, 4), newMonth) && setDay(newDay);
  }

  private boolean isMonthName(int candidate) {
    int name = 3 * (candidate - 1);
    return (bytes[at] | 0x20) == MONTHS.charAt(name)
        && (bytes[at + 1] | 0x20) == MONTHS.charAt(name + 1)
        && (bytes[at + 2] | 0x20) == MONTHS.charAt(name + 2);
  }

  private boolean afterDate() {
    if (at == end) {
      return true;
    }
    boolean blank = take(' ');
    if (blank && countDigits() == 0) {
      return zone();
    }
    return (blank || take('T') || take('t') || take(':')) && clock() && zone();
  }

  /** Reads 22, 22:30 or 22:30:05.25, with or without the colons. */
  private boolean clock() {
    boolean colons = countDigits() <= 2;
    hour = number(colons ? 1 : 2, 2);
    precision = TimePrecision.HOUR;
    if (colons ? take(':') : countDigits() > 0) {
      minute = number(2, 2);
      precision = TimePrecision.MINUTE;
      if (colons ? take(':') : countDigits() > 0) {
        second = number(2, 2);
        precision = TimePrecision.SECOND;
        if ((take('.') || take(',')) && !fraction()) {
          return false;
        }
      }
    }
    return (hour | minute | second) >= 0 && hour < 24 && minute < 60 && second <= 60;
  }

  /** Adds digits to the fraction of a second, and drops those past a nanosecond. */
  private boolean fraction() {
    int digits = countDigits();
    int kept = Math.min(digits, NANO_DIGITS - fractionDigits);
    fractionDigits += kept;
    nano += kept == 0 ? 0 : (int) Digits.parse(bytes, at, kept) * nanoUnit();
    at += digits;
    return digits > 0;
  }

  /** Reads the rest, which may be nothing. */
  private boolean zone() {
    if (at == end) {
      return true;
    }
    zoned = true;
    take(' ');
    if (take('Z') || take('z') || takeUtc()) {
      return at == end;
    }
    int sign = take('+') ? 1 : take('-') ? -1 : 0;
    int hours = number(2, 2);
    int minutes = take(':') || countDigits() > 0 ? number(2, 2) : 0;
    offsetSeconds = sign * (hours * 3600 + minutes * 60);
    boolean ends = at == end || offsetSeconds == 0 && take(' ') && takeUtc() && at == end;
    return ends && sign != 0 && (hours | minutes) >= 0 && hours <= 18 && minutes < 60;
  }

  private boolean takeUtc() {
    int name = at + 3 <= end ? (int) Words.get(bytes, at) & 0xFFFFFF : 0;
    boolean found = name == ('U' | 'T' << 8 | 'C' << 16) || name == ('G' | 'M' << 8 | 'T' << 16);
    at += found ? 3 : 0;
    return found;
  }

  private boolean bareNumber(int digits) {
    int start = at;
    switch (digits) {
      case 4:
        precision = TimePrecision.YEAR;
        return setMonth(likelyYear(), 1);
      case 8:
        return compactDate() && afterDate();
      case 14:
        return compactDate() && clock() && zone();
      case 12:
        // 202403031015 is as good a minute of 2024 as a millisecond of 1976.
        if (compactDate() && clock()) {
          return false;
        }
        at = start;
        return epoch(digits);
      default:
        return digits >= 9 && digits <= 19 && digits % 3 != 2 && epoch(digits);
    }
  }

  private boolean compactDate() {
    return setMonth(likelyYear(), number(2, 2)) && setDay(number(2, 2));
  }

  /** With no marks to show that a number is a date, its year must be a likely one. */
  private int likelyYear() {
    int value = number(4, 4);
    return value >= 1800 && value < 2200 ? value : -1;
  }

  private boolean epoch(int digits) {
    int secondDigits = 9 + digits % 3;
    long seconds = Digits.parse(bytes, at, secondDigits);
    at += secondDigits;
    fraction();
    if (take('.') && !fraction() || at < end) {
      return false;
    }
    long epochDay = seconds / DAY_SECONDS;
    if (epochDay < monthStartDay || epochDay >= monthStartDay + monthLength) {
      LocalDate date = LocalDate.ofEpochDay(epochDay);
      setMonth(date.getYear(), date.getMonthValue());
    }
    day = (int) (epochDay - monthStartDay) + 1;
    int ofDay = (int) (seconds % DAY_SECONDS);
    hour = ofDay / 3600;
    minute = ofDay / 60 % 60;
    second = ofDay % 60;
    precision = TimePrecision.SECOND;
    zoned = true;
    return true;
  }

  private boolean setMonth(int newYear, int newMonth) {
    if (newYear < 0 || newMonth < 1 || newMonth > 12) {
      return false;
    }
    if (newYear != year || newMonth != month) {
      LocalDate first = LocalDate.of(newYear, newMonth, 1);
      year = newYear;
      month = newMonth;
      monthStartDay = first.toEpochDay();
      monthLength = first.lengthOfMonth();
    }
    return true;
  }

  private boolean setDay(int newDay) {
    day = newDay;
    precision = TimePrecision.DAY;
    return day >= 1 && day <= monthLength;
  }

  private boolean take(int mark) {
    boolean found = at < end && bytes[at] == mark;
    at += found ? 1 : 0;
    return found;
  }

  private int countDigits() {
    return Digits.skip(bytes, at, end) - at;
  }

  /** Takes up to {@code most} digits; -1 if there are too few. */
  private int number(int fewest, int most) {
    int value = 0;
    int count = 0;
    for (; count < most && at < end && (char) (bytes[at] - '0') < 10; count++) {
      value = value * 10 + bytes[at++] - '0';
    }
    return count < fewest ? -1 : value;
  }
}
