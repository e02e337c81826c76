package bigcount.log;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.records.Records;

/** Skips what other programs put before a server's own line. */
final class LinePrefix {
  private static final int RFC_5424_WORDS = 6;

  /** A year, a zone, a host and a facility may stand between the time and the tag. */
  private static final int MOST_WORDS_TO_TAG = 7;

  private LinePrefix() {}

  /** Skips the prefix of syslog, the journal or a container runtime, if there is one. */
  static int skipSyslog(byte[] bytes, int from, int to) {
    int at = from;
    int priorityEnd = Digits.skip(bytes, from + 1, to);
    if (bytes[from] == '<' && priorityEnd < to && bytes[priorityEnd] == '>') {
      at = priorityEnd + 1;
      if (Ascii.has(bytes, at, to, "1 ")) {
        return skipStructuredData(bytes, skipWords(bytes, at, to, RFC_5424_WORDS), to);
      }
    }
    int second = skipWords(bytes, at, to, 1);
    if (Ascii.has(bytes, second, to, "| ")) {
      return skipWords(bytes, second, to, 1);
    }
    boolean iso = LogText.fits(bytes, at, to, "0000-00-00");
    if (!iso && !(LogText.fits(bytes, at, to, "aaa ") && LogText.fits(bytes, second, to, "0"))) {
      return from;
    }
    for (int word = second, count = 0; count < MOST_WORDS_TO_TAG && word < to; count++) {
      int end = Ascii.wordEnd(bytes, word, to);
      if (Ascii.has(bytes, word, to, "- ")) {
        break;
      }
      word = Ascii.skipBlanks(bytes, end, to);
      if (bytes[end - 1] == ':' && bytes[end - 2] != ':') {
        return word;
      }
    }
    boolean stream =
        Ascii.has(bytes, second, to, "stdout F ") || Ascii.has(bytes, second, to, "stderr F ");
    return !iso ? from : stream ? skipWords(bytes, second, to, 2) : second;
  }

  private static int skipStructuredData(byte[] bytes, int from, int to) {
    int at = from;
    if (Ascii.has(bytes, from, to, "[")) {
      while (at < to && !(Ascii.has(bytes, at, to, "] ") && bytes[at - 1] != '\\')) {
        at++;
      }
    }
    return Records.skipFileStart(bytes, skipWords(bytes, at, to, 1), to);
  }

  private static int skipWords(byte[] bytes, int from, int to, int count) {
    int at = from;
    for (int skipped = 0; skipped < count; skipped++) {
      at = Ascii.skipBlanks(bytes, Ascii.wordEnd(bytes, at, to), to);
    }
    return at;
  }
}
