package bigcount.format;

import bigcount.base.Search;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.key.FormatOptions;

/** The start of a common or combined log line: client, identity, user, [time]. */
final class LogLine {
  /** The line ends before its time does. */
  static final int CUT_SHORT = -1;

  static final int NO_LOG_LINE = -2;

  /** The length of 11/May/2022. */
  static final int DAY_LENGTH = 11;

  private static final String TIME_SHAPE = "00/Aaa/0000:00";
  private static final long ANONYMOUS = 0x5B202D202D20L;
  private static final long SLASHES = (long) '/' << 16 | (long) '/' << 48;
  private static final long SLASH_PLACES = 0xFFL << 16 | 0xFFL << 48;

  int clientFrom;
  int clientTo;

  /** Finds the client, and returns where the time starts or why it does not. */
  int parse(byte[] bytes, int from, int to) {
    clientFrom = from;
    clientTo = Search.indexOf(bytes, from, to, ' ');
    int time = clientTo + 6;
    boolean usual =
        time + TIME_SHAPE.length() <= to
            && clientTo > from
            && (Words.get(bytes, clientTo) & Words.firstBytes(6)) == ANONYMOUS
            && (Words.get(bytes, time) & SLASH_PLACES) == SLASHES
            && bytes[time + DAY_LENGTH] == ':';
    return usual ? time : parseUnusual(bytes, to);
  }

  private int parseUnusual(byte[] bytes, int to) {
    if (clientTo == clientFrom || clientTo == to) {
      return NO_LOG_LINE;
    }
    int bracket = Search.indexOf(bytes, clientTo, to, '[');
    int words = Search.count(bytes, clientFrom, bracket, ' ');
    if (words > 3 && !skipPrefix(bytes, bracket)) {
      return NO_LOG_LINE;
    }
    if (bracket == to) {
      boolean anonymous = clientTo + 1 == to ? !hasPort(bytes) : bytes[clientTo + 1] == '-';
      return anonymous && words <= 3 && looksLikeHost(bytes) ? CUT_SHORT : NO_LOG_LINE;
    }
    int time = bracket + 1;
    if (words < 3 || bytes[bracket - 1] != ' ' || !looksLikeTime(bytes, time, to)) {
      return NO_LOG_LINE;
    }
    return time + DAY_LENGTH <= to ? time : CUT_SHORT;
  }

  /**
   * Extra words are a user name with blanks, or the host:port that Apache's vhost_combined puts
   * first. Anything else would pass off some other word as the client.
   */
  private boolean skipPrefix(byte[] bytes, int bracket) {
    if (bytes[clientTo + 1] == '-') {
      return true;
    }
    if (!hasPort(bytes)) {
      return false;
    }
    clientFrom = clientTo + 1;
    clientTo = Search.indexOf(bytes, clientFrom, bracket, ' ');
    return clientTo > clientFrom && bytes[clientTo + 1] == '-';
  }

  private boolean hasPort(byte[] bytes) {
    return Search.count(bytes, clientFrom, clientTo, ':') == 1;
  }

  private boolean looksLikeHost(byte[] bytes) {
    int marks = 0;
    for (int at = clientFrom; at < clientTo - 1; at++) {
      marks += bytes[at] == '.' || bytes[at] == ':' ? 1 : 0;
    }
    return marks > 0;
  }

  private static boolean looksLikeTime(byte[] bytes, int from, int to) {
    for (int index = 0; index < TIME_SHAPE.length() && from + index < to; index++) {
      char shape = TIME_SHAPE.charAt(index);
      byte value = bytes[from + index];
      boolean fits =
          shape == '0'
              ? value >= '0' && value <= '9'
              : Character.isLetter(shape) ? Character.isLetter(value) : value == shape;
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  static void reject(Records records, int row) {
    if (records.isBlank(row, FormatOptions.NO_DELIMITER)) {
      records.drop(row, Outcome.BLANK);
    } else {
      records.reject(row, "is no line of a common or combined log");
    }
  }
}
