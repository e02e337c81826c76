package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.value.time.TimeStyle.DateOrder;

/**
 * Reads the forms of a time that need no format.
 *
 * <p>A bare number goes by its length: 4, 8 and 14 digits are 2024, 20240303 and 20240303101500; 9
 * or 10 are epoch seconds (1973 to 2286), with 3, 6 or 9 more for the finer units. Any other length
 * is refused, so that no small number passes for a time in 1970.
 */
final class TimeForms {
  /** Epochs from 2027 on would look like hours of the 1800s, which nobody writes. */
  private static final int FIRST_CENTURY_OF_HOURS = 19;

  private final TimeScanner in;
  private final ParsedTime time;
  private final TimeStyle style;

  TimeForms(TimeStyle style, TimeScanner in) {
    this.style = style;
    this.in = in;
    time = in.time;
  }

  boolean read() {

    if (in.take('[')) {
      // A log cut at blanks leaves the closing bracket in the next field.
      in.end -= in.bytes[in.end - 1] == ']' ? 1 : 0;
    }
    int digits = in.countDigits();
    if (digits == 4 && in.at + 4 < in.end) {
      return yearFirst();
    }
    if (digits == 2 && style.isOfSteps()) {
      return withoutYear();
    }
    if (digits > 2) {
      return bareNumber(digits);
    }
    if (digits == 0 && in.weekdayName()) {
      skipMarks();
    }
    return in.countDigits() == 0 ? monthNameFirst() : numberFirst();
  }

  /** 2024-03, 2024-03-04, 2024/3/4, 2024.03.04 and 2024-Mar-04. */
  private boolean yearFirst() {
    int year = in.number(4, 4);
    int mark = in.bytes[in.at++];
    boolean named = in.countDigits() == 0;
    boolean monthOnly = mark == '-' && in.at + 2 == in.end;
    if (!(mark == '-' || mark == '/' || mark == '.' || mark == ' ' && named)
        || !time.setMonth(year, named ? in.monthName() : in.number(monthOnly ? 2 : 1, 2))) {
      return false;
    }
    time.precision = TimePrecision.MONTH;
    return in.isDone()
        ? named || monthOnly
        : in.take(mark) && time.setDay(in.number(1, 2)) && afterDate();
  }

  /** 03, 03-04 and 03-04T10, as steps write a time that has no year. */
  private boolean withoutYear() {
    time.precision = TimePrecision.MONTH;
    return in.setMonthWithoutYear(TimeStyle.NO_YEAR, in.number(2, 2))
        && (in.isDone() || in.take('-') && time.setDay(in.number(2, 2)) && afterDate());
  }

  /** 04/Mar/2024, 4 March 2024, 4th Mar 10:00, and the dates of numbers alone. */
  private boolean numberFirst() {
    int first = in.number(1, 2);
    int mark = in.peek(0);
    if ((mark == '/' || mark == '-' || mark == '.') && Ascii.isDigit(in.peek(1))) {
      in.at++;
      return numbersOnly(first, mark);
    }
    if (!in.take('/')) {
      skipOrdinalEnding();
      skipMarks();
    }
    return afterDayAndMonth(first, in.monthName());
  }

  /** March 2024, Mar 4, 2024 and Mar 4 10:00:00. */
  private boolean monthNameFirst() {
    int month = in.monthName();
    skipMarks();
    if (in.countDigits() == 4) {
      time.precision = TimePrecision.MONTH;
      return time.setMonth(in.number(4, 4), month) && in.isDone();
    }
    int day = in.number(1, 2);
    skipOrdinalEnding();
    return in.countDigits() == 0 && afterDayAndMonth(day, month);
  }

  /** The year comes next, or behind the clock, or nowhere. */
  private boolean afterDayAndMonth(int day, int month) {
    // With nothing behind it, Mar-24 may as well be a month of 2024.
    if (month < 0 || in.isDone()) {
      return false;
    }
    if (!in.take('/')) {
      skipMarks();
    }
    int digits = in.countDigits();
    if (digits == 4) {
      return time.setMonth(in.number(4, 4), month) && time.setDay(day) && afterDate();
    }
    // In 04/Mar/24:10:00 the first number is a year, so a clock must stand behind a blank.
    if (in.peek(digits) != ':' || in.bytes[in.at - 1] != ' ') {
      return digits == 2 && time.fail(TimeProblem.SHORT_YEAR);
    }
    return in.clock() && zoneAndYear(day, month);
  }

  /** As date(1) and ctime write them. */
  private boolean zoneAndYear(int day, int month) {
    TimePrecision precision = time.precision;
    in.take(' ');
    if (!in.isDone() && in.countDigits() == 0 && !in.zone()) {
      return false;
    }
    in.take(' ');
    boolean known =
        in.isDone()
            ? in.setMonthWithoutYear(style.year(), month)
            : time.setMonth(in.number(4, 4), month);
    boolean exists = known && time.setDay(day);
    time.precision = precision;
    return exists && in.isDone();
  }

  /** With dots the day is first. With slashes or dashes, the style must say. */
  private boolean numbersOnly(int first, int mark) {
    int second = in.number(1, 2);
    if (!in.take(mark) || in.countDigits() != 4) {
      boolean date =
          in.countDigits() == 2
              && in.bytes[in.at - 1] == mark
              && Math.min(first, second) <= 12
              && (in.peek(2) == 0 || in.peek(2) == ' ');
      return date && time.fail(TimeProblem.SHORT_YEAR);
    }
    int year = in.number(4, 4);
    boolean monthFirst =
        mark != '.' && first <= 12 && (second > 12 || style.order() == DateOrder.MDY);
    if (!time.setMonth(year, monthFirst ? first : second)
        || !time.setDay(monthFirst ? second : first)
        || !afterDate()) {
      return false;
    }
    time.hasTwoOrders = mark != '.';
    if (!time.hasTwoOrders || first == second) {
      return true;
    }
    DateOrder read = monthFirst ? DateOrder.MDY : DateOrder.DMY;
    time.shownOrder = Math.max(first, second) > 12 ? read : DateOrder.OPEN;
    return read == style.order()
        || time.fail(
            style.order() == DateOrder.OPEN ? TimeProblem.OPEN_ORDER : TimeProblem.OTHER_ORDER);
  }

  private void skipOrdinalEnding() {
    if (in.takeWord("st") || in.takeWord("nd") || in.takeWord("rd") || in.takeWord("th")) {
      in.takeBlanks();
      in.takeWord("of");
    }
  }

  /** Skips what stands between the words and the numbers of a date. */
  private void skipMarks() {
    if (!in.take('-') && !in.take('/')) {
      in.take('.');
      in.take(',');
      in.takeBlanks();
    }
  }

  private boolean afterDate() {

    if (in.isDone()) {
      return true;
    }
    if (in.take('T') || in.take(':') || in.take('t')) {
      return in.clock() && lastZone();
    }
    in.take(',');
    if (!in.takeBlanks()) {
      return false;
    }
    if (in.takeWord("at")) {
      in.takeBlanks();
    }
    return (in.countDigits() == 0 || in.clock()) && lastZone();
  }

  /** Reads the rest, which may be nothing. */
  private boolean lastZone() {
    in.take(' ');
    return in.isDone() || in.zone() && in.isDone();
  }

  private boolean bareNumber(int digits) {
    int start = in.at;
    switch (digits) {
      case 4:
        time.precision = TimePrecision.YEAR;
        return time.setMonth(likelyYear(), 1);
      case 8:
        return compactDate() && afterDate();
      case 14:
        return compactDate() && in.clock() && lastZone();
      case 10, 12:
        // 2024030510 is as good an hour of 2024 as a second of 2034.
        boolean recent = in.number(2, 2) >= FIRST_CENTURY_OF_HOURS;
        in.at = start;
        if ((recent || digits == 12) && compactDate() && in.clock() && in.isDone()) {
          return time.fail(TimeProblem.DATE_OR_EPOCH);
        }
        in.start(in.bytes, start, in.end);
        return epoch(digits);
      default:
        return digits >= 9 && digits <= 19 && digits % 3 != 2 && epoch(digits);
    }
  }

  private boolean compactDate() {
    return time.setMonth(likelyYear(), in.number(2, 2)) && time.setDay(in.number(2, 2));
  }

  /** With no marks to show that a number is a date, its year must be a likely one. */
  private int likelyYear() {
    int value = in.number(4, 4);
    return value >= 1800 && value < 2200 ? value : -1;
  }

  private boolean epoch(int digits) {
    boolean known = in.epoch(9 + digits % 3, 1);
    in.fraction();
    return known && (!in.take('.') || in.fraction()) && in.isDone();
  }
}
