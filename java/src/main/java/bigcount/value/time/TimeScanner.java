package bigcount.value.time;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.Locale;

/** Steps through the text of one time, and reads the parts that its many forms share. */
final class TimeScanner {
  private static final String[] MONTHS = namesOf(Month.values());
  private static final String[] WEEKDAYS = namesOf(DayOfWeek.values());
  private static final int SHORTEST_NAME = 3;
  private static final int LONGEST_ZONE_NAME = 5;

  final ParsedTime time = new ParsedTime();
  byte[] bytes;
  private int textStart;
  int at;
  int end;

  /** Where the last clock's minute, second and fraction start; at its end, if it lacks them. */
  private int minuteAt;

  private int secondAt;
  private int fractionAt;

  /** Where its digits end; 0 if no clock was read. */
  private int clockEnd;

  private int lastMonth = 1;

  private static String[] namesOf(Enum<?>[] constants) {
    String[] names = new String[constants.length];
    for (int index = 0; index < names.length; index++) {
      names[index] = constants[index].name().toLowerCase(Locale.ROOT);
    }
    return names;
  }

  void start(byte[] text, int from, int to) {
    bytes = text;
    textStart = from;
    at = Ascii.skipBlanks(text, from, to);
    end = Ascii.trimEnd(text, at, to);
    time.clear();
    clockEnd = 0;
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
    int count = 0;
    for (; count < most && at < end && (char) (bytes[at] - '0') < 10; count++) {
      value = value * 10 + bytes[at++] - '0';
    }
    return count < fewest ? -1 : value;
  }

  /** Takes an English name, whole or cut short, and gives its number from 1; or else -1. */
  int monthName() {
    int month = name(MONTHS, lastMonth - 1);
    lastMonth = month > 0 ? month : lastMonth;
    return month;
  }

  boolean weekdayName() {
    return name(WEEKDAYS, 0) > 0;
  }

  private int name(String[] names, int likely) {
    int length = countLetters();
    for (int tried = 0; length >= SHORTEST_NAME && tried < names.length; tried++) {
      int index = tried == 0 ? likely : (likely + tried) % names.length;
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
    minuteAt = secondAt = fractionAt = at;
    if (colons ? take(':') : countDigits() > 0) {
      minuteAt = at;
      time.minute = number(2, 2);
      time.precision = TimePrecision.MINUTE;
      secondAt = fractionAt = at;
      if (colons ? take(':') : countDigits() > 0) {
        secondAt = at;
        time.second = number(2, 2);
        time.precision = TimePrecision.SECOND;
        fractionAt = at;
        if ((take('.') || take(',')) && !fraction()) {
          return false;
        }
      }
    }
    int digitsEnd = at;
    int half = halfOfDay();
    boolean possible = (half < 0 || setHalfOfDay(half)) && time.hasPossibleClock();
    clockEnd = possible ? digitsEnd : 0;
    return possible;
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
      if (!time.zoned) {
        time.hasNamedZone = zoneLetters();
        return time.hasNamedZone;
      }
      if (peek(0) != '+' && peek(0) != '-') {
        return true;
      }
    }
    int sign = bytes[at++] == '+' ? 1 : -1;
    int hours = number(2, 2);
    int minutes = take(':') || countDigits() > 0 ? number(2, 2) : 0;
    time.zoned = true;
    time.offsetSeconds = sign * (hours * 3600 + minutes * 60);
    if (!isDone()) {
      skipNameOfOffset();
    }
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

  /**
   * Reads the digits below the hour again, from a text that differs from the last only in those.
   */
  void rereadClock(byte[] text, int from) {
    bytes = text;
    int shift = from - textStart;
    if (secondAt > minuteAt && clockEnd > 0) {
      time.minute = twoDigits(minuteAt + shift);
    }
    if (fractionAt > secondAt && clockEnd > 0) {
      time.second = twoDigits(secondAt + shift);
    }
    if (clockEnd > fractionAt) {
      time.nano =
          (int) Digits.parse(text, fractionAt + 1 + shift, time.fractionDigits) * time.nanoUnit();
    }
  }

  private int twoDigits(int place) {
    return (bytes[place] - '0') * 10 + bytes[place + 1] - '0';
  }

  /**
   * A bit for each byte of the last text that is a digit of its clock, in a unit below this one.
   */
  long digitsBelow(TimePrecision unit) {
    if (clockEnd == 0) {
      return 0;
    }
    long fraction = bits(fractionAt + 1, clockEnd);
    long second = unit == TimePrecision.SECOND ? 0 : bits(secondAt, fractionAt);
    long minute =
        unit.length > TimePrecision.HOUR.length
            ? 0
            : bits(minuteAt, Math.min(secondAt, minuteAt + 2));
    return fraction | second | minute;
  }

  /** The same for the first digit of its minute and of its second. */
  long tens() {
    return bits(minuteAt, minuteAt + 1) | bits(secondAt, secondAt + 1);
  }

  private long bits(int from, int to) {
    return from < to ? (1L << to - from) - 1 << from - textStart : 0;
  }

  /** Sets a date whose year is not written; {@code year} may be {@link TimeStyle#NO_YEAR}. */
  boolean setMonthWithoutYear(int year, int month) {
    time.hasYear = year != TimeStyle.NO_YEAR;
    return time.setMonth(time.hasYear ? year : ParsedTime.LEAP_YEAR, month);
  }
}
