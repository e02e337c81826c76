package bigcount.format.wrapper;

import bigcount.base.Ascii;
import bigcount.format.log.LogTimes;
import bigcount.format.log.SyslogLine;

/** The lines that have only some words in front. */
final class PrefixEnvelope extends Envelope {
  private final Wrapper wrapper;
  private final SyslogLine syslog = new SyslogLine();

  PrefixEnvelope(Wrapper wrapper) {
    this.wrapper = wrapper;
  }

  @Override
  boolean open(byte[] bytes, int from, int to) {
    textFrom = skipName(bytes, from, to);
    if (wrapper == Wrapper.SYSLOG) {
      textFrom = syslog.skip(bytes, textFrom, to);
    } else if (wrapper == Wrapper.TIMESTAMPS) {
      int end = LogTimes.isoEnd(bytes, textFrom, to);
      boolean hasHour = end >= textFrom + "2024-03-04T10".length();
      textFrom = hasHour && (end == to || bytes[end] == ' ') ? Math.min(to, end + 1) : textFrom;
    }
    return textFrom > from;
  }

  /** Skips "[pod/web/nginx] " of kubectl, or "web-1 | " of docker compose. */
  private static int skipName(byte[] bytes, int from, int to) {
    int end = Ascii.wordEnd(bytes, from, to);
    if (bytes[from] == '[' && Ascii.has(bytes, from, end, "[pod/") && bytes[end - 1] == ']') {
      return Math.min(to, end + 1);
    }
    int bar = Ascii.skipBlanks(bytes, end, to);
    boolean named = end > from && bar < to && bytes[bar] == '|' && bytes[from] != '{';
    return named && (bar + 1 == to || bytes[bar + 1] == ' ') ? Math.min(to, bar + 2) : from;
  }
}
