package bigcount.value.time;

import bigcount.base.Digits;
import bigcount.base.Failure;
import bigcount.base.Utf8;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.Year;
import java.util.Map;

/** Reads times by a format in strftime's letters. */
final class TimeFormat extends TimeScanner {
  private static final String NUMBERS = "YymdejHkIlMSfLNs";
  private static final String LETTERS = NUMBERS + "bBhaApPzZ%";

  private static final Map<Character, String> LONG_FORMS =
      Map.of('F', "%Y-%m-%d", 'D', "%m/%d/%y", 'T', "%H:%M:%S", 'R', "%H:%M", 'r', "%I:%M:%S %p");

  /** The letters of each {@link TimePrecision}. */
  private static final String[] UNITS = {"Yy", "mbBhj", "dej", "HkIl", "M", "S"};

  private static final int USUAL_EPOCH = 10;
  private static final int LONGEST_EPOCH = 11;

  /** As in POSIX, two digits from here on are a year of the 1900s. */
  private static final int FIRST_OLD_YEAR = 69;

  /** A letter, or the negative of a byte that stands for itself. */
  private final int[] parts;

  private final TimePrecision precision;
  private final boolean hasFraction;
  private final boolean epoch;
  private int year;
  private int month;
  private int day;
  private int dayOfYear;
  private int half;
  private boolean beforeEpoch;

  /** Fails if the format has an unknown letter, or does not tell a time. */
  TimeFormat(TimeStyle style) {
    super(style);
    parts = partsOf(style.format());
    hasFraction = has("fLN");
    epoch = has("s");
    int finest = -1;
    boolean gapless = true;
    for (int unit = 0; unit < UNITS.length; unit++) {
      if (has(UNITS[unit])) {
        // Only the year may be left out.
        gapless &= unit <= 1 || finest == unit - 1;
        finest = unit;
      }
    }
    if (epoch ? finest >= 0 : finest < 0 || !gapless) {
      throw refusal("needs a date, and every unit between that and its smallest");
    }
    if (has("Il") != has("pP")) {
      throw refusal("needs %I and %p together, or %H for the hours up to 23");
    }
    precision = epoch ? TimePrecision.SECOND : TimePrecision.values()[finest];
  }

  private int[] partsOf(String format) {
    byte[] text = format.strip().getBytes(StandardCharsets.UTF_8);
    IntList parts = new IntArrayList();
    for (int at = 0; at < text.length; at++) {
      if (text[at] != '%') {
        parts.add(-(text[at] & 0xFF));
        continue;
      }
      // Flags and widths only say how a number is padded, or where an offset has its colon.
      do {
        at++;
      } while (at < text.length && "-_:0123456789".indexOf(text[at]) >= 0);
      int letter = at < text.length ? text[at] : ' ';
      String longForm = LONG_FORMS.get((char) letter);
      if (longForm == null && LETTERS.indexOf(letter) < 0) {
        throw refusal(
            "has a % that is none of %Y %y %m %b %B %d %e %j %a %A %H %I %p %M %S %f %z %Z %s %F %D %T %R %%");
      }
      parts.addElements(parts.size(), longForm == null ? new int[] {letter} : partsOf(longForm));
    }
    return parts.toIntArray();
  }

  private Failure refusal(String problem) {
    return new Failure("the time format '" + Utf8.visible(style.format()) + "' " + problem);
  }

  private boolean has(String letters) {
    for (int part : parts) {
      if (part > 0 && letters.indexOf(part) >= 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  boolean read() {
    year = style.year();
    month = 1;
    day = 1;
    dayOfYear = 0;
    half = -1;

    for (int index = 0; index < parts.length; index++) {

      if (!read(parts[index], isNumber(index - 1) || isNumber(index + 1))) {
        return false;
      }
    }
    boolean fits = isDone() && (epoch || setDate()) && (half < 0 || setHalfOfDay(half));
    if (epoch && beforeEpoch && time.nano > 0) {
      // The sign is the fraction's too.
      time.nano = (int) Digits.powerOfTen(ParsedTime.NANO_DIGITS) - time.nano;
      fits &= time.setLocalSeconds(time.localSeconds() - 1);
    }
    time.precision = precision;
    return fits && time.hasPossibleClock();
  }

  private boolean isNumber(int index) {
    return index >= 0 && index < parts.length && NUMBERS.indexOf(parts[index]) >= 0;
  }

  /** Beside another number, only its full width shows where a number ends. */
  private boolean read(int part, boolean besideNumber) {

    return switch (part) {
      case 'Y' -> (year = number(4, 4)) >= 0;
      case 'y' -> setShortYear(number(2, 2));
      case 'm' -> (month = padded(2, besideNumber)) >= 0;
      case 'b', 'B', 'h' -> (month = monthName()) >= 0;
      case 'd', 'e' -> (day = padded(2, besideNumber)) >= 0;
      case 'j' -> (dayOfYear = padded(3, besideNumber)) > 0;
      case 'a', 'A' -> weekdayName();
      case 'H', 'k', 'I', 'l' -> (time.hour = padded(2, besideNumber)) >= 0;
      case 'p', 'P' -> (half = halfOfDay()) >= 0;
      case 'M' -> (time.minute = padded(2, besideNumber)) >= 0;
      case 'S' -> (time.second = padded(2, besideNumber)) >= 0;
      case 'f', 'L', 'N' -> fraction();
      case 'z', 'Z' -> zone();
      case 's' -> epoch(besideNumber);
      case '%' -> take('%');
      case -' ' -> takeBlanks() || at > 0 && bytes[at - 1] == ' ';
      default -> take((byte) -part);
    };
  }

  /** A fraction that the format does not name may follow. */
  private boolean epoch(boolean besideNumber) {
    beforeEpoch = take('-');
    int digits = besideNumber ? Math.min(countDigits(), USUAL_EPOCH) : countDigits();
    return digits > 0
        && digits <= LONGEST_EPOCH
        && epoch(digits, beforeEpoch ? -1 : 1)
        && (hasFraction || !take('.') || fraction());
  }

  private int padded(int width, boolean full) {
    return number(full && !take(' ') ? width : 1, width);
  }

  private boolean setShortYear(int digits) {
    year = digits + (digits >= FIRST_OLD_YEAR ? 1900 : 2000);
    return digits >= 0;
  }

  private boolean setDate() {

    if (dayOfYear > 0) {
      if (year == TimeStyle.NO_YEAR || dayOfYear > Year.of(year).length()) {
        return false;
      }
      LocalDate date = LocalDate.ofYearDay(year, dayOfYear);
      month = date.getMonthValue();
      day = date.getDayOfMonth();
    }
    return setMonthWithoutYear(year, month) && time.setDay(day);
  }
}
