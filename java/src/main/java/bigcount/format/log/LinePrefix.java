package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.format.Records;

/**
 * Skips what other programs put before a server's own line. Each method returns {@code from} if its
 * prefix is not there.
 */
public final class LinePrefix {
  private static final int RFC_5424_WORDS = 6;

  /** A year, a zone, a host and a facility may stand between the time and the tag. */
  private static final int MOST_WORDS_TO_TAG = 7;

  private static final FixedText ISO_DAY = new FixedText("0000-00-00", true);

  private LinePrefix() {}

  /** Skips all that is surely a prefix, or else a time that stands alone. */
  static int skipAny(byte[] bytes, int from, int to) {
    int behindName = skipName(bytes, from, to);
    int message = skipTags(bytes, behindName, to);
    int time = skipPriority(bytes, behindName, to);
    return message == behindName && ISO_DAY.isAt(bytes, time, to)
        ? skipWords(bytes, time, to, 1)
        : message;
  }

  /** Skips a container's name, and the prefixes of its runtime and of syslog. */
  static int skipTagged(byte[] bytes, int from, int to) {
    return skipTags(bytes, skipName(bytes, from, to), to);
  }

  private static int skipTags(byte[] bytes, int from, int to) {
    int second = ISO_DAY.isAt(bytes, from, to) ? skipWords(bytes, from, to, 1) : to;
    boolean stream =
        Ascii.has(bytes, second, to, "stdout F ") || Ascii.has(bytes, second, to, "stderr F ");
    return skipSyslog(bytes, stream ? skipWords(bytes, second, to, 2) : from, to);
  }

  /** Skips "[pod/web/nginx] " of kubectl, or "web-1 | " of docker compose. */
  public static int skipName(byte[] bytes, int from, int to) {
    int end = Ascii.wordEnd(bytes, from, to);
    if (bytes[from] == '[' && Ascii.has(bytes, from, end, "[pod/") && bytes[end - 1] == ']') {
      return Math.min(to, end + 1);
    }
    int bar = Ascii.skipBlanks(bytes, end, to);
    boolean named = end > from && bar < to && bytes[bar] == '|' && bytes[from] != '{';
    return named && (bar + 1 == to || bytes[bar + 1] == ' ') ? Math.min(to, bar + 2) : from;
  }

  /** Skips the time that the option --timestamps of docker and kubectl writes. */
  public static int skipTimestamp(byte[] bytes, int from, int to) {
    int end = LogTimes.isoEnd(bytes, from, to);
    return end > from && (end == to || bytes[end] == ' ') ? Math.min(to, end + 1) : from;
  }

  /** Skips the prefix of syslog or the journal, up to and with its tag. */
  public static int skipSyslog(byte[] bytes, int from, int to) {
    int at = skipPriority(bytes, from, to);
    if (at > from && Ascii.has(bytes, at, to, "1 ")) {
      int data = skipWords(bytes, at, to, RFC_5424_WORDS);
      int end = Math.max(data, LogText.elementsEnd(bytes, data, to));
      return Records.skipFileStart(bytes, skipWords(bytes, end, to, 1), to);
    }
    int second = LogTimes.monthFirstEnd(bytes, at, to);
    if (second == at && !ISO_DAY.isAt(bytes, at, to) && !startsWithMonth(bytes, at, to)) {
      return from;
    }
    int word = skipWords(bytes, second, to, 1);
    for (int count = 0; count < MOST_WORDS_TO_TAG && word < to; count++) {
      int end = Ascii.wordEnd(bytes, word, to);
      if (LogText.isDash(bytes, word, end)) {
        break;
      }
      word = Ascii.skipBlanks(bytes, end, to);
      if (bytes[end - 1] == ':' && bytes[end - 2] != ':') {
        return word;
      }
    }
    return from;
  }

  private static boolean startsWithMonth(byte[] bytes, int from, int to) {
    return LogText.fits(bytes, from, to, "aaa ")
        && LogText.fits(bytes, skipWords(bytes, from, to, 1), to, "0");
  }

  private static int skipPriority(byte[] bytes, int from, int to) {
    int end = bytes[from] == '<' ? Digits.skip(bytes, from + 1, to) : to;
    return end < to && bytes[end] == '>' ? end + 1 : from;
  }

  private static int skipWords(byte[] bytes, int from, int to, int count) {
    int at = from;
    for (int skipped = 0; skipped < count; skipped++) {
      at = Ascii.skipBlanks(bytes, Ascii.wordEnd(bytes, at, to), to);
    }
    return at;
  }
}
