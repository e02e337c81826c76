package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Slices;

/**
 * Reads a kind of line that starts with a time and has no format string, and holds the parts of the
 * last one. For one thread.
 */
abstract class TimedLine {
  static final int TIME = 0;

  /** No two fit the same text. */
  private static final FixedText[] FORMS =
      FixedText.eachLike(
          "0000-00-00T00:00:00|aaa ?0 00:00:00|aaa 0 00:00:00|0000?00?00 00:00:00|aaa ?0 0000 00:00:00");

  /** By the slots of the log's variables. */
  final Slices parts = new Slices();

  /** That of the last time, which is tried first. */
  FixedText form = FORMS[0];

  /** Whether the line is of this kind. */
  abstract boolean read(byte[] bytes, int from, int to);

  /** Returns where the time ends, or MISFIT. */
  final int readTime(byte[] bytes, int from, int to) {
    if (!form.isAt(bytes, from, to) && !findForm(bytes, from, to)) {
      return MISFIT;
    }
    parts.set(TIME, from, LogTimes.clockEnd(bytes, from + form.length, to));
    return parts.to[TIME];
  }

  private boolean findForm(byte[] bytes, int from, int to) {
    for (FixedText other : FORMS) {
      if (other.isAt(bytes, from, to)) {
        form = other;
        return true;
      }
    }
    return false;
  }
}
