package bigcount.value.time;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.value.time.TimeStyle.DateOrder;
import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * The time that a parser read last, on the clock in which it was written or to which it was moved.
 */
public final class ParsedTime {
  static final int DAY_SECONDS = 86_400;
  static final int NANO_DIGITS = 9;

  /** Stands in where no year is written, since it has every day. */
  static final int LEAP_YEAR = 2000;

  private static final int YEAR_LENGTH = "2022-".length();

  /** From the first of March, 400 years before the year 0. */
  private static final int DAYS_TO_1970 = 865_565;

  private int year;
  private int month;
  private long monthStartDay;
  private int monthLength;
  private int day;
  int hour;
  int minute;
  int second;
  int nano;
  int fractionDigits;
  TimePrecision precision;
  public boolean hasYear;
  boolean zoned;
  int offsetSeconds;

  /** Whether its zone is given by letters such as CST, which tell no offset. */
  boolean hasNamedZone;

  /** Why the text was turned down, if it was. */
  public TimeProblem problem;

  /** Whether it was written as 3/7/2024 is, in a form that has two orders. */
  public boolean hasTwoOrders;

  /** The only one of those in which it is a date, if there is just one. */
  public DateOrder shownOrder;

  boolean fail(TimeProblem why) {
    problem = why;
    return false;
  }

  void clear() {
    hasTwoOrders = false;
    shownOrder = DateOrder.OPEN;
    day = 1;
    hour = minute = second = nano = fractionDigits = offsetSeconds = 0;
    hasYear = true;
    zoned = false;
    hasNamedZone = false;
  }

  /** False if there is no such month. */
  boolean setMonth(int newYear, int newMonth) {
    if (newYear < 0 || newYear > 9999 || newMonth < 1 || newMonth > 12) {
      return false;
    }
    if ((newYear ^ year | newMonth ^ month) != 0) {
      year = newYear;
      month = newMonth;
      monthStartDay = firstDay(12 * year + month);
      monthLength = firstDay(12 * year + month + 1) - (int) monthStartDay;
    }
    return true;
  }

  /**
   * The day since 1970 on which a month starts, where January of the year 0 is month 1. On dates in
   * no order, the branches of LocalDate cost more than reading the text does.
   */
  private static int firstDay(int months) {
    // These years start in March, so that a leap day comes last, and 400 years early.
    int years = (months + 400 * 12 - 3) / 12;
    int sinceMarch = months + 400 * 12 - 3 - 12 * years;
    int leapDays = (years >> 2) - years / 100 + years / 400;
    return 365 * years + leapDays + (153 * sinceMarch + 2) / 5 - DAYS_TO_1970;
  }

  /** False if the month has no such day. */
  boolean setDay(int newDay) {
    day = newDay;
    precision = TimePrecision.DAY;
    return day >= 1 && day <= monthLength;
  }

  /** Sets the date and the clock from the seconds since 1970; false past the year 9999. */
  boolean setLocalSeconds(long seconds) {
    long epochDay = Math.floorDiv(seconds, DAY_SECONDS);
    if (epochDay < monthStartDay || epochDay >= monthStartDay + monthLength) {
      LocalDate date = LocalDate.ofEpochDay(epochDay);
      if (!setMonth(date.getYear(), date.getMonthValue())) {
        return false;
      }
    }
    day = (int) (epochDay - monthStartDay) + 1;
    int ofDay = (int) (seconds - epochDay * DAY_SECONDS);
    hour = ofDay / 3600;
    minute = ofDay / 60 % 60;
    second = ofDay % 60;
    return true;
  }

  boolean hasPossibleClock() {
    return (hour | minute | second) >= 0 && hour < 24 && minute < 60 && second <= 60;
  }

  /** Whether it is written at least so precisely. */
  public boolean tells(TimePrecision wanted) {
    return wanted.length <= precision.length;
  }

  public long epochDay() {
    return monthStartDay + day - 1;
  }

  /** Goes back to the start of a span of so many hours, minutes or seconds. */
  public ParsedTime roundDown(TimePrecision unit, int count) {
    if (unit == TimePrecision.HOUR) {
      hour -= hour % count;
    } else if (unit == TimePrecision.MINUTE) {
      minute -= minute % count;
    } else if (count > 1) {
      second = Math.min(59, second) / count * count;
    }
    return this;
  }

  /** Writes it in ISO form, and returns where it starts, which is behind any year that it lacks. */
  public int append(TimePrecision wanted, ByteBuilder out) {
    byte[] target = out.reserve(3 * Long.BYTES);
    int size = out.size();
    long dashes = (long) '-' << 32 | (long) '-' << 56;
    Words.put(target, size, pair(year / 100) | pair(year % 100) << 16 | pair(month) << 40 | dashes);
    long marks = 'T' << 16 | (long) ':' << 40;
    Words.put(target, size + 8, pair(day) | pair(hour) << 24 | pair(minute) << 48 | marks);
    Words.put(target, size + 16, ':' | pair(second) << 8);
    out.resize(size + wanted.length);
    return hasYear ? size : size + YEAR_LENGTH;
  }

  private static long pair(int value) {
    // The product stands for a division by ten.
    int tens = value * 103 >>> 10;
    return '0' + tens | '0' + value - 10 * tens << 8;
  }

  /** Makes the seconds since 1970 a row's value. A time with no zone is taken as UTC. */
  void storeMoment(Vector into, int row) {
    long seconds = localSeconds() - offsetSeconds;
    long whole = ExactSum.pack(seconds, 0);
    into.values[row] =
        nano == 0 ? whole : ExactSum.add(whole, ExactSum.pack(nano / nanoUnit(), fractionDigits));
    if (into.isWide(row)) {
      into.set(row, BigDecimal.valueOf(seconds).add(BigDecimal.valueOf(nano, NANO_DIGITS)));
    }
  }

  /** The seconds since 1970 on its clock. A leap second counts as the one before it. */
  long localSeconds() {
    return epochDay() * DAY_SECONDS + hour * 3600 + minute * 60 + Math.min(59, second);
  }

  /** The worth of the last digit written in the seconds or their fraction. */
  int nanoUnit() {
    return (int) Digits.powerOfTen(NANO_DIGITS - fractionDigits);
  }
}
