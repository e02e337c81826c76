package bigcount.format.log;

import static bigcount.format.log.LogLineStart.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Search;

/** Finds the ends of the values that start a syslog line. */
final class SyslogText {
  private SyslogText() {}

  static int timeEnd(byte[] bytes, int from, int to) {
    int end =
        Ascii.isDigit(bytes[from])
            ? LogTimes.isoEnd(bytes, from, to)
            : LogTimes.monthFirstEnd(bytes, from, to);
    // Only RFC 5424 has a dash for no time, and there a blank stands before it.
    boolean none = bytes[from] == '-' && from > 0 && bytes[from - 1] == ' ';
    return end > from ? end : none ? from + 1 : MISFIT;
  }

  static int hostEnd(byte[] bytes, int from, int to) {
    int end = Search.indexOf(bytes, from, to, ' ');
    return end == from || bytes[end - 1] == ':' ? MISFIT : end;
  }

  /** The name may hold colons and brackets of its own, so the tag is read from its end. */
  static int programEnd(byte[] bytes, int from, int to) {
    int wordEnd = Search.indexOf(bytes, from, to, ' ');
    int end = wordEnd > from && bytes[wordEnd - 1] == ':' ? wordEnd - 1 : wordEnd;
    if (end > from && bytes[end - 1] == ']') {
      int bracket = Search.lastIndexOf(bytes, from, end, '[');
      end = bracket > from ? bracket : end;
    }
    return end == from || end == wordEnd ? MISFIT : end;
  }
}
