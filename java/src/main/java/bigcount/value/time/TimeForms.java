package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Words;
import bigcount.value.time.TimeStyle.DateOrder;

/**
 * Reads the forms of a time that need no format.
 *
 * <p>A bare number goes by its length: 4, 8 and 14 digits are 2024, 20240303 and 20240303101500; 9
 * or 10 are epoch seconds (1973 to 2286), with 3, 6 or 9 more for the finer units. Any other length
 * is refused, so that no small number passes for a time in 1970.
 */
final class TimeForms extends TimeScanner {
  /** Epochs from 2027 on would look like hours of the 1800s, which nobody writes. */
  private static final int FIRST_CENTURY_OF_HOURS = 19;

  private static final long ISO_START = Words.get(Words.padded(Ascii.bytes("0000-00-")), 0);
  private static final long ISO_DASHES = 0xFFL << 32 | 0xFFL << 56;

  TimeForms(TimeStyle style) {
    super(style);
  }

  @Override
  boolean read() {

    if (take('[')) {
      // A log cut at blanks leaves the closing bracket in the next field.
      end -= bytes[end - 1] == ']' ? 1 : 0;
    }
    if (isIsoDate()) {
      return isoDate() && afterDate();
    }
    int digits = countDigits();
    if (digits == 4 && at + 4 < end) {
      return yearFirst();
    }
    if (digits == 2 && style.isOfSteps()) {
      return withoutYear();
    }
    if (digits > 2) {
      return bareNumber(digits);
    }
    if (digits == 0 && weekdayName()) {
      skipMarks();
    }
    return countDigits() == 0 ? monthNameFirst() : numberFirst();
  }

  private boolean isIsoDate() {
    long start = Words.get(bytes, at) ^ ISO_START;
    long day = (Words.get(bytes, at + 8) ^ Digits.ZEROS) & 0xFFFF;
    return end - at >= 10
        && (Digits.aboveNine(start) | start & ISO_DASHES | Digits.aboveNine(day)) == 0;
  }

  /** The usual form is read in one step. */
  private boolean isoDate() {
    long digits = Words.get(bytes, at) ^ ISO_START;
    // Each digit is joined with the next.
    long pairs = digits * 10 + (digits >>> 8);
    int year = (int) (pairs & 0xFF) * 100 + (int) (pairs >>> 16 & 0xFF);
    at += 10;
    return time.setMonth(year, (int) (pairs >>> 40 & 0xFF))
        && time.setDay(AlikeTimes.twoDigits(bytes, at - 2));
  }

  /** 2024-03, 2024-03-04, 2024/3/4, 2024.03.04 and 2024-Mar-04. */
  private boolean yearFirst() {
    int year = number(4, 4);
    int mark = bytes[at++];
    boolean named = countDigits() == 0;
    boolean monthOnly = mark == '-' && at + 2 == end;
    if (!(mark == '-' || mark == '/' || mark == '.' || mark == ' ' && named)
        || !time.setMonth(year, named ? monthName() : number(monthOnly ? 2 : 1, 2))) {
      return false;
    }
    time.precision = TimePrecision.MONTH;
    return isDone() ? named || monthOnly : take(mark) && time.setDay(number(1, 2)) && afterDate();
  }

  /** 03, 03-04 and 03-04T10, as steps write a time that has no year. */
  private boolean withoutYear() {
    time.precision = TimePrecision.MONTH;
    return setMonthWithoutYear(TimeStyle.NO_YEAR, number(2, 2))
        && (isDone() || take('-') && time.setDay(number(2, 2)) && afterDate());
  }

  /** 04/Mar/2024, 4 March 2024, 4th Mar 10:00, and the dates of numbers alone. */
  private boolean numberFirst() {
    int first = number(1, 2);
    int mark = peek(0);
    if ((mark == '/' || mark == '-' || mark == '.') && Ascii.isDigit(peek(1))) {
      at++;
      return numbersOnly(first, mark);
    }
    skipOrdinalEnding();
    skipMarks();
    return afterDayAndMonth(first, monthName());
  }

  /** March 2024, Mar 4, 2024 and Mar 4 10:00:00. */
  private boolean monthNameFirst() {
    int month = monthName();
    skipMarks();
    if (countDigits() == 4) {
      time.precision = TimePrecision.MONTH;
      return time.setMonth(number(4, 4), month) && isDone();
    }
    int day = number(1, 2);
    skipOrdinalEnding();
    return countDigits() == 0 && afterDayAndMonth(day, month);
  }

  /** The year comes next, or behind the clock, or nowhere. */
  private boolean afterDayAndMonth(int day, int month) {
    // With nothing behind it, Mar-24 may as well be a month of 2024.
    if (month < 0 || isDone()) {
      return false;
    }
    skipMarks();
    int digits = countDigits();
    if (digits == 4) {
      return time.setMonth(number(4, 4), month) && time.setDay(day) && afterDate();
    }
    // In 04/Mar/24:10:00 the first number is a year, so a clock must stand behind a blank.
    if (peek(digits) != ':' || bytes[at - 1] != ' ') {
      return digits == 2 && time.fail(TimeProblem.SHORT_YEAR);
    }
    return clock() && zoneAndYear(day, month);
  }

  /** As date(1) and ctime write them. */
  private boolean zoneAndYear(int day, int month) {
    TimePrecision precision = time.precision;
    take(' ');
    if (!isDone() && countDigits() == 0 && !zone()) {
      return false;
    }
    take(' ');
    boolean known =
        isDone() ? setMonthWithoutYear(style.year(), month) : time.setMonth(number(4, 4), month);
    boolean exists = known && time.setDay(day);
    time.precision = precision;
    return exists && isDone();
  }

  /** With dots the day is first. With slashes or dashes, the style must say. */
  private boolean numbersOnly(int first, int mark) {
    int second = number(1, 2);
    if (!take(mark) || countDigits() != 4) {
      boolean date =
          countDigits() == 2
              && bytes[at - 1] == mark
              && Math.min(first, second) <= 12
              && (peek(2) == 0 || peek(2) == ' ');
      return date && time.fail(TimeProblem.SHORT_YEAR);
    }
    int year = number(4, 4);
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
    if (takeWord("st") || takeWord("nd") || takeWord("rd") || takeWord("th")) {
      takeBlanks();
      takeWord("of");
    }
  }

  /** Skips what stands between the words and the numbers of a date. */
  private void skipMarks() {
    if (!take('-') && !take('/')) {
      take('.');
      take(',');
      takeBlanks();
    }
  }

  private boolean afterDate() {

    if (isDone()) {
      return true;
    }
    if (take('T') || take(':') || take('t')) {
      return clock() && lastZone();
    }
    take(',');
    if (!takeBlanks()) {
      return false;
    }
    if (takeWord("at")) {
      takeBlanks();
    }
    return (countDigits() == 0 || clock()) && lastZone();
  }

  /** Reads the rest, which may be nothing. */
  private boolean lastZone() {
    take(' ');
    return isDone() || zone() && isDone();
  }

  private boolean bareNumber(int digits) {
    int start = at;
    switch (digits) {
      case 4:
        time.precision = TimePrecision.YEAR;
        return time.setMonth(likelyYear(), 1);
      case 8:
        return compactDate() && afterDate();
      case 14:
        return compactDate() && clock() && lastZone();
      case 10, 12:
        // 2024030510 is as good an hour of 2024 as a second of 2034.
        boolean recent = Digits.parse(bytes, at, 2) >= FIRST_CENTURY_OF_HOURS;
        if ((recent || digits == 12) && compactDate() && clock() && isDone()) {
          return time.fail(TimeProblem.DATE_OR_EPOCH);
        }
        start(bytes, start, end);
        return bareEpoch(digits, recent || digits == 12);
      default:
        return digits >= 9 && digits <= 19 && digits % 3 != 2 && bareEpoch(digits, false);
    }
  }

  private boolean compactDate() {
    return time.setMonth(likelyYear(), number(2, 2)) && time.setDay(number(2, 2));
  }

  /** With no marks to show that a number is a date, its year must be a likely one. */
  private int likelyYear() {
    int value = number(4, 4);
    return value >= 1800 && value < 2200 ? value : -1;
  }

  /** A near one may look like a date too, and then must not pass for alike. */
  private boolean bareEpoch(int digits, boolean isNearDates) {
    boolean known = epoch(9 + digits % 3, 1);
    alike.epochEnd = isNearDates ? 0 : at - textStart;
    fraction();
    return known && (!take('.') || fraction()) && isDone();
  }
}
