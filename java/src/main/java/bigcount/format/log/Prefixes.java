package bigcount.format.log;

import static bigcount.format.log.LogText.nextWord;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.format.Records;

/**
 * Skips what other programs put before a line. Each method returns {@code from} if its prefix is
 * not there.
 */
public final class Prefixes {
  private static final int RFC_5424_WORDS = 6;

  /** A day, a year and a time of day may follow a month. */
  private static final int MOST_NUMBERS_IN_A_TIME = 3;

  private static final FixedText MONTH = FixedText.like("aaa ");

  private Prefixes() {}

  /** Skips all that is surely a prefix, or else a time that stands alone. */
  static int skipAny(byte[] bytes, int from, int to) {
    return skipTimestamp(bytes, skipTagged(bytes, from, to), to);
  }

  /** Skips a container's name, and the prefixes of its runtime and of syslog. */
  static int skipTagged(byte[] bytes, int from, int to) {
    int start = skipName(bytes, from, to);
    int stream = skipTimestamp(bytes, start, to);
    boolean isRuntime =
        Ascii.has(bytes, stream, to, "stdout F ") || Ascii.has(bytes, stream, to, "stderr F ");
    return skipSyslog(bytes, isRuntime ? stream + "stdout F ".length() : start, to);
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
    int end = LogTimes.ISO_HOUR.isAt(bytes, from, to) ? LogTimes.isoEnd(bytes, from, to) : from;
    return end > from && (end == to || bytes[end] == ' ') ? Math.min(to, end + 1) : from;
  }

  /**
   * Skips the header of syslog or the journal with its tag, or else a priority such as &lt;6&gt;.
   */
  public static int skipSyslog(byte[] bytes, int from, int to) {
    int digitsEnd = bytes[from] == '<' ? Digits.skip(bytes, from + 1, to) : to;
    int start = digitsEnd < to && bytes[digitsEnd] == '>' ? digitsEnd + 1 : from;
    int at = nextWord(bytes, start, to);
    if (start > from && Ascii.has(bytes, start, to, "1 ")) {
      for (int word = 1; word < RFC_5424_WORDS; word++) {
        at = nextWord(bytes, at, to);
      }
      at = nextWord(bytes, Math.max(at, SyslogHeader.elementsEnd(bytes, at, to)), to);
      return Records.skipFileStart(bytes, at, to);
    }
    boolean timed =
        LogTimes.ISO_HOUR.isAt(bytes, start, to)
            || MONTH.isAt(bytes, start, to) && Ascii.isDigit(bytes[at]);
    return timed ? Math.max(start, skipToTag(bytes, at, to)) : start;
  }

  /** Takes a place behind the first word of a time. Negative if no tag follows. */
  private static int skipToTag(byte[] bytes, int from, int to) {
    int at = from;
    for (int word = 0; word < MOST_NUMBERS_IN_A_TIME && isPartOfTime(bytes, at, to); word++) {
      at = nextWord(bytes, at, to);
    }
    at = Ascii.skipBlanks(bytes, Math.max(at, SyslogHeader.hostEnd(bytes, at, to)), to);
    at = Ascii.skipBlanks(bytes, Math.max(at, SyslogHeader.facilityEnd(bytes, at, to)), to);
    int program = SyslogHeader.programEnd(bytes, at, to);
    if (program == LogText.MISFIT) {
      return program;
    }
    int colon = bytes[program] == '[' ? Search.indexOf(bytes, program, to, ']') + 1 : program;
    boolean sure = bytes[colon] == ':' && (colon > program || bytes[colon + 1] <= ' ');
    return sure ? Ascii.skipBlanks(bytes, colon + 1, to) : LogText.MISFIT;
  }

  private static boolean isPartOfTime(byte[] bytes, int from, int to) {
    int end = Digits.skip(bytes, from, to);
    return end > from && end < to && (bytes[end] == ' ' || bytes[end] == ':' && end == from + 2);
  }
}
