package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.Digits;

/** Steps through the text of one time, and reads the parts that its many forms share. */
abstract class TimeScanner {
  private static final String[] MONTHS =
      "january february march april may june july august september october november december"
          .split(" ");
  private static final String[] WEEKDAYS =
      "monday tuesday wednesday thursday friday saturday sunday".split(" ");
  private static final int SHORTEST_NAME = 3;
  private static final int LONGEST_ZONE_NAME = 5;

  final ParsedTime time = new ParsedTime();
  final AlikeTimes alike = new AlikeTimes();
  final TimeStyle style;
  byte[] bytes;
  int textStart;
  int at;
  int end;

  TimeScanner(TimeStyle style) {
    this.style = style;
  }

  /** Reads the text as one time, and returns whether it is one. */
  abstract boolean read();

  void start(byte[] text, int from, int to) {
    bytes = text;
    textStart = from;
    at = Ascii.skipBlanks(text, from, to);
    end = Ascii.trimEnd(text, at, to);
    time.clear();
    alike.forget();
  }

  boolean isDone() {
    return at == end;
  }

  /** The byte so far ahead, or 0 past the end. */
  int peek(int ahead) {
    return at + ahead < end ? bytes[at + ahead] : 0;
  }

  boolean take(int mark) {
    boolean found = at < end && bytes[at] == mark;
    at += found ? 1 : 0;
    return found;
  }

  /** Takes a word, given in lower case, in either case. */
  boolean takeWord(String word) {
    boolean found = countLetters() == word.length() && startsWord(word, word.length());
    at += found ? word.length() : 0;
    return found;
  }

  private boolean startsWord(String word, int length) {
    for (int index = 0; index < length; index++) {
      if (index == word.length() || (bytes[at + index] | 0x20) != word.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  boolean takeBlanks() {
    int before = at;
    at = Ascii.skipBlanks(bytes, at, end);
    return at > before;
  }

  int countDigits() {
    return Digits.skip(bytes, at, end) - at;
  }

  private int countLetters() {
    int count = 0;
    while (at + count < end && Ascii.isLetter(bytes[at + count])) {
      count++;
    }
    return count;
  }

  /** Takes up to {@code most} digits; -1 if there are too few. */
  int number(int fewest, int most) {
    int value = 0;
    int start = at;
    int place = start;
    for (int stop = Math.min(end, start + most); place < stop && Ascii.isDigit(bytes[place]); ) {
      value = value * 10 + bytes[place++] - '0';
    }
    at = place;
    return place - start < fewest ? -1 : value;
  }

  /** Takes an English name, whole or cut short, and gives its number from 1; or else -1. */
  int monthName() {
    return name(MONTHS);
  }

  boolean weekdayName() {
    return name(WEEKDAYS) > 0;
  }

  private int name(String[] names) {
    int length = countLetters();
    for (int index = 0; length >= SHORTEST_NAME && index < names.length; index++) {
      if (startsWord(names[index], length)) {
        at += length;
        return index + 1;
      }
    }
    return -1;
  }

  /** Reads 22, 22:30 or 22:30:05.25, with or without the colons, and any AM or PM. */
  boolean clock() {
    boolean colons = countDigits() <= 2;
    time.hour = number(colons ? 1 : 2, 2);
    time.precision = TimePrecision.HOUR;
    if (colons ? take(':') : countDigits() > 0) {
      alike.minuteAt = at - textStart;
      time.minute = number(2, 2);
      time.precision = TimePrecision.MINUTE;
      if (colons ? take(':') : countDigits() > 0) {
        alike.secondAt = at - textStart;
        time.second = number(2, 2);
        time.precision = TimePrecision.SECOND;
        if ((take('.') || take(',')) && !fraction()) {
          return false;
        }
        alike.fractionEnd = at - textStart;
      }
    }
    int half = halfOfDay();
    return (half < 0 || setHalfOfDay(half)) && time.hasPossibleClock();
  }

  /** Takes AM or PM, and gives the hours before that half of the day; or else -1. */
  int halfOfDay() {
    int start = at;
    // Java and Apple's programs put a narrow space before it.
    at += peek(0) == (byte) 0xE2 && peek(1) == (byte) 0x80 && peek(2) == (byte) 0xAF ? 3 : 0;
    take(' ');
    int letter = peek(0) | 0x20;
    if (letter == 'a' || letter == 'p') {
      at++;
      take('.');
      if (takeWord("m")) {
        take('.');
        return letter == 'a' ? 0 : 12;
      }
    }
    at = start;
    return -1;
  }

  /** False if the hour is none of a clock with twelve. */
  boolean setHalfOfDay(int half) {
    int written = time.hour;
    time.hour = written % 12 + half;
    return written >= 1 && written <= 12;
  }

  /** Adds digits to the fraction of a second, and drops those past a nanosecond. */
  boolean fraction() {
    int digits = countDigits();
    int kept = Math.min(digits, ParsedTime.NANO_DIGITS - time.fractionDigits);
    time.fractionDigits += kept;
    time.nano += kept == 0 ? 0 : (int) Digits.parse(bytes, at, kept) * time.nanoUnit();
    at += digits;
    return digits > 0;
  }

  /** Reads Z, +02:00, UTC, GMT+0200, +0200 CEST and their like. */
  boolean zone() {
    if (peek(0) != '+' && peek(0) != '-') {
      time.zoned = takeWord("z") || takeWord("utc") || takeWord("gmt");
      time.hasNamedZone = !time.zoned && zoneLetters();
      if (!time.zoned || peek(0) != '+' && peek(0) != '-') {
        return time.zoned || time.hasNamedZone;
      }
    }
    int sign = bytes[at++] == '+' ? 1 : -1;
    int hours = number(2, 2);
    int minutes = take(':') || countDigits() > 0 ? number(2, 2) : 0;
    time.zoned = true;
    time.offsetSeconds = sign * (hours * 3600 + minutes * 60);
    skipNameOfOffset();
    return (hours | minutes) >= 0 && hours <= 18 && minutes < 60;
  }

  /** Go and JavaScript name the zone once more. */
  private void skipNameOfOffset() {
    int start = at;
    if (take(' ') && peek(0) == '(' && bytes[end - 1] == ')') {
      at = end;
    } else if (at == start || !(time.offsetSeconds == 0 && takeWord("utc") || zoneLetters())) {
      at = start;
    }
  }

  /** Capitals that end in the T of "time". */
  private boolean zoneLetters() {
    int length = countLetters();
    boolean found =
        length >= SHORTEST_NAME && length <= LONGEST_ZONE_NAME && peek(length - 1) == 'T';
    for (int index = 0; found && index < length; index++) {
      found = peek(index) <= 'Z';
    }
    at += found ? length : 0;
    return found;
  }

  /** Reads seconds that have so many digits, since 1970 or, with a sign of -1, before it. */
  boolean epoch(int digits, int sign) {
    long seconds = Digits.parse(bytes, at, digits);
    at += digits;
    time.precision = TimePrecision.SECOND;
    time.zoned = true;
    return time.setLocalSeconds(sign * seconds);
  }

  /** Sets a date whose year is not written; {@code year} may be {@link TimeStyle#NO_YEAR}. */
  boolean setMonthWithoutYear(int year, int month) {
    time.hasYear = year != TimeStyle.NO_YEAR;
    return time.setMonth(time.hasYear ? year : ParsedTime.LEAP_YEAR, month);
  }
}
