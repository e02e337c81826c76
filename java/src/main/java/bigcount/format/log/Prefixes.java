package bigcount.format.log;

import bigcount.base.Ascii;

/**
 * Skips what other programs put before a line, on one thread. Each method returns {@code from} if
 * its prefix is not there.
 */
public final class Prefixes {
  private final SyslogLine syslog = new SyslogLine();

  /** Skips a container's name, and the prefixes of its runtime and of syslog. */
  int skipTagged(byte[] bytes, int from, int to) {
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

  public int skipSyslog(byte[] bytes, int from, int to) {
    return syslog.skip(bytes, from, to);
  }
}
