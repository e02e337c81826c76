package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.format.Records;
import bigcount.format.log.LogVariable.Shape;

/** Narrows requests to their method, path or host. Junk, such as a TLS handshake, has none. */
final class Requests {
  static final String PROTOCOL_START = " HTTP/";

  private static final FixedText PROTOCOL = new FixedText(PROTOCOL_START);
  private static final int PROTOCOL_LENGTH = " HTTP/1.1".length();

  private Requests() {}

  /** A request without quotes ends with its protocol. Junk has none, and gives {@code from}. */
  static int bareEnd(byte[] bytes, int from, int to) {
    int first = Ascii.wordEnd(bytes, from, to);
    int limit = LogText.isDash(bytes, from, first) ? first : LogText.closingQuote(bytes, from, to);
    for (int blank = first; blank < limit; blank = Search.indexOf(bytes, blank + 1, limit, ' ')) {
      if (PROTOCOL.isAt(bytes, blank, to)) {
        boolean hasMethod = bytes[from] >= 'A' && bytes[from] <= 'Z';
        return hasMethod ? Ascii.wordEnd(bytes, blank + 1, to) : LogText.MISFIT;
      }
    }
    return from;
  }

  /** The variable is a whole request, or else only that part of one. */
  static void narrow(Records records, LogField part, LogVariable variable, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        narrow(records.bytes, part, variable, field, row);
      }
    }
  }

  static void narrow(byte[] bytes, LogField part, LogVariable variable, Slices field, int row) {
    int from = field.from[row];
    int to = field.to[row];
    if (from < to && variable.shape() == Shape.REQUEST) {
      int methodEnd = methodEnd(bytes, from, to);
      boolean junk =
          methodEnd == from || methodEnd >= to || bytes[methodEnd] != ' ' || bytes[from] == '-';
      from = junk || part == LogField.METHOD ? from : Ascii.skipBlanks(bytes, methodEnd + 1, to);
      to = junk ? from : part == LogField.METHOD ? methodEnd : targetEnd(bytes, from, to);
    } else if (from < to && bytes[to - 1] == '-' && variable.meaning().equals("uri_and_args")) {
      // In $uri$is_args$args, nginx writes a dash for no query.
      to -= LogText.holds(bytes, from, to, '?') ? 0 : 1;
    }
    if (from == to || LogText.isDash(bytes, from, to)) {
      field.setAbsent(row);
    } else {
      field.set(row, from, to);
      if (part == LogField.VHOST || part != LogField.METHOD && bytes[from] != '/') {
        narrowUrl(bytes, part, variable, field, row);
      }
    }
  }

  /** The end of a run of capitals, dashes and underscores. */
  private static int methodEnd(byte[] bytes, int from, int to) {
    long word = Words.get(bytes, from);
    long others = Words.below(word, 'A') | ~Words.below(word, 'Z' + 1) & Words.HIGH_BITS;
    int at = from + Words.first(others);
    while (at < to
        && (bytes[at] >= 'A' && bytes[at] <= 'Z' || bytes[at] == '-' || bytes[at] == '_')) {
      at++;
    }
    return at;
  }

  private static int targetEnd(byte[] bytes, int from, int to) {
    int end = to - PROTOCOL_LENGTH;
    if (end <= from || !PROTOCOL.isAt(bytes, end, to)) {
      int blank = Search.lastIndexOf(bytes, from, to, ' ');
      end = blank >= from && PROTOCOL.startsAt(bytes, blank, to) ? blank : to;
    }
    return Ascii.trimEnd(bytes, from, end);
  }

  /**
   * A proxy writes a whole URL where other servers write its path. A target that is neither, such
   * as that of CONNECT, has no page.
   */
  private static void narrowUrl(
      byte[] bytes, LogField part, LogVariable variable, Slices field, int row) {
    int from = field.from[row];
    int to = field.to[row];
    int scheme = from;
    while (scheme < to && Ascii.isLetter(bytes[scheme])) {
      scheme++;
    }
    boolean isUrl = scheme > from && Ascii.has(bytes, scheme, to, "://");
    if (part == LogField.PAGE || !isUrl) {
      // The target of CONNECT is a host and a port.
      boolean fits =
          part == LogField.VHOST
              ? bytes[from] != '/'
                  && LogText.isInteger(bytes, Search.lastIndexOf(bytes, from, to, ':') + 1, to)
              : part != LogField.PAGE || isUrl || bytes[from] == '*' && to == from + 1;
      if (!fits) {
        field.setAbsent(row);
      }
      return;
    }
    int host = scheme + "://".length();
    int path = Search.indexOf(bytes, host, to, '/');
    int hostEnd = Search.indexOfEither(bytes, host, path, '?', '#');
    if (part == LogField.VHOST) {
      field.set(row, Search.lastIndexOf(bytes, host, hostEnd, '@') + 1, hostEnd);
    } else if (variable.meaning().endsWith("_request") && hostEnd == path && path < to) {
      field.from[row] = path;
    } else if (variable.meaning().endsWith("_request")) {
      field.setAbsent(row);
    }
  }
}
