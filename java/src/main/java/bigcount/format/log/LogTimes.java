package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Digits;

/** Finds the ends of the times whose width varies. Each method returns {@code from} for none. */
final class LogTimes {
  static final String ISO_SECOND = "0000-00-00T00:00:00";

  private static final FixedText ISO = new FixedText(ISO_SECOND, true);
  private static final FixedText PADDED_DAY = new FixedText("aaa ?0 00:00:00", true);
  private static final FixedText SHORT_DAY = new FixedText("aaa 0 00:00:00", true);

  private LogTimes() {}

  static int isoEnd(byte[] bytes, int from, int to) {
    if (!ISO.isAt(bytes, from, to)) {
      return from;
    }
    int at = fractionEnd(bytes, from + ISO.length, to);
    if (at < to && bytes[at] == 'Z') {
      return at + 1;
    }
    if (LogText.fits(bytes, at, to, "+00:00")) {
      return at + "+00:00".length();
    }
    return LogText.fits(bytes, at, to, "+00") ? Digits.skip(bytes, at + 1, to) : at;
  }

  /** For a time such as Mar 4 10:00:00. */
  static int monthFirstEnd(byte[] bytes, int from, int to) {
    FixedText time = PADDED_DAY.isAt(bytes, from, to) ? PADDED_DAY : SHORT_DAY;
    return Ascii.isLetter(bytes[from]) && (time == PADDED_DAY || time.isAt(bytes, from, to))
        ? fractionEnd(bytes, from + time.length, to)
        : from;
  }

  private static int fractionEnd(byte[] bytes, int at, int to) {
    return at + 1 < to && bytes[at] == '.' && Ascii.isDigit(bytes[at + 1])
        ? Digits.skip(bytes, at + 1, to)
        : at;
  }
}
