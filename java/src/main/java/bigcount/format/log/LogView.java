package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.format.Records;

/** How a field is taken from a value that the server wrote. */
enum LogView {
  WHOLE,
  /** The first address of a list, without its port. */
  CLIENT,
  /** A host without its port. */
  HOST,
  /** A dash for -1, and no plus. */
  NUMBER,
  /** A dash is 0. */
  SIZE,
  /** A time of which only the day matters, so that the rest may be cut off; likewise the hour. */
  DAY,
  HOUR,
  /** The parts of a request line. */
  METHOD,
  PATH,
  PAGE,
  /** The same two, and the host, where the request may hold a whole URL. */
  URL_PATH,
  URL_PAGE,
  URL_HOST,
  /** For {@link Durations}. */
  DURATION,
  /** Without the byte order mark that RFC 5424 allows. */
  MESSAGE,
  /** Absent if it is a dash, as the method of a junk request is. */
  UNLESS_DASH,
  BEFORE_QUERY,
  /** The same two of $uri$is_args$args, where nginx writes a dash for no query. */
  JOINED_PATH,
  JOINED_PAGE;

  private static final int PROTOCOL_LENGTH = " HTTP/1.1".length();
  private static final long PROTOCOL_START = 0x2F5054544820L;

  /** Narrows a whole batch's values to this field. */
  void apply(Records records, Slices values, Slices field) {
    System.arraycopy(values.from, 0, field.from, 0, records.size);
    System.arraycopy(values.to, 0, field.to, 0, records.size);
    switch (this) {
      case CLIENT, HOST -> narrowHosts(records, field);
      case NUMBER, SIZE -> dropSigns(records, field);
      case METHOD, PATH, PAGE, URL_PATH, URL_PAGE, URL_HOST -> narrowRequests(records, field);
      case UNLESS_DASH, BEFORE_QUERY -> dropDashes(records, field, false);
      case JOINED_PATH, JOINED_PAGE -> dropDashes(records, field, true);
      case MESSAGE -> dropMarks(records, field);
      default -> {}
    }
    if (this == URL_HOST) {
      narrowHosts(records, field);
    } else if (endsAtQuery()) {
      dropQueries(records, field);
    }
  }

  private boolean endsAtQuery() {
    return this == PAGE || this == URL_PAGE || this == BEFORE_QUERY || this == JOINED_PAGE;
  }

  /** Takes the field from a value that the line's end cuts short, if it is whole all the same. */
  void applyToCut(byte[] bytes, int from, int to, Slices field, int row) {
    if (this == DAY || this == HOUR) {
      String hour =
          LogText.fits(bytes, from, to, "00/") ? LogLineStart.LOG_HOUR : LogLineStart.ISO_HOUR;
      String needed = this == HOUR ? hour : hour.substring(0, hour.length() - ":00".length());
      if (LogText.fits(bytes, from, to, needed)) {
        field.set(row, from, from + needed.length());
      }
    } else if (this == METHOD
        || this == PATH
        || this == PAGE
        || this == URL_PATH
        || this == URL_PAGE) {
      narrowRequest(bytes, from, to, field, row);
      if (field.to[row] == to) {
        field.setAbsent(row);
      } else if (endsAtQuery()) {
        field.to[row] = Search.indexOf(bytes, field.from[row], field.to[row], '?');
      }
    }
  }

  private void narrowHosts(Records records, Slices field) {
    LogHost host = new LogHost();
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE || field.isEmpty(row)) {
        continue;
      }
      if (LogHost.ipv4End(records.bytes, field.from[row]) == field.to[row]) {
        continue;
      }
      if (host.readClient(records.bytes, field.from[row], field.to[row])) {
        field.set(row, host.from, host.to);
      } else if (this == CLIENT) {
        records.reject(row, field.from[row], field.to[row], "is no address", LogFields.ADVICE);
      }
    }
  }

  private void dropSigns(Records records, Slices field) {
    int zero = records.block.size();
    records.use(records.block.add('0'));
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      int from = field.from[row];
      if (records.kind[row] == Batch.NONE || field.isEmpty(row) || bytes[from] >= '0') {
        continue;
      }
      if (bytes[from] == '+') {
        field.from[row]++;
      } else if (bytes[from] == '-') {
        int start = this == SIZE ? zero : from;
        field.set(row, start, start + 1);
      }
    }
  }

  private static void dropMarks(Records records, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !field.isEmpty(row)) {
        field.from[row] = Records.skipFileStart(records.bytes, field.from[row], field.to[row]);
      }
    }
  }

  private static void dropDashes(Records records, Slices field, boolean dashForNoQuery) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE || field.isAbsent(row)) {
        continue;
      }
      int from = field.from[row];
      int to = field.to[row];
      if (dashForNoQuery
          && to > from
          && bytes[to - 1] == '-'
          && Search.indexOf(bytes, from, to, '?') == to) {
        field.to[row] = --to;
      }
      if (from == to || LogText.isDash(bytes, from, to)) {
        field.setAbsent(row);
      }
    }
  }

  private void narrowRequests(Records records, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        narrowRequest(records.bytes, field.from[row], field.to[row], field, row);
      }
    }
  }

  /** A junk request, such as "-" or a TLS handshake, has neither method nor path. */
  private void narrowRequest(byte[] bytes, int from, int to, Slices field, int row) {
    int methodEnd = from < to ? methodEnd(bytes, from, to) : from;
    if (methodEnd == from || methodEnd >= to || bytes[methodEnd] != ' ' || bytes[from] == '-') {
      field.setAbsent(row);
    } else if (this == METHOD) {
      field.set(row, from, methodEnd);
    } else {
      int path = methodEnd + 1;
      int end = to - PROTOCOL_LENGTH;
      if (end > path
          && (Words.get(bytes, end) & Words.firstBytes(6)) == PROTOCOL_START
          && bytes[path] != ' '
          && bytes[end - 1] != ' ') {
        field.set(row, path, end);
      } else {
        narrowUnusualPath(bytes, Ascii.skipBlanks(bytes, path, to), to, field, row);
      }
      if ((this == URL_PATH || this == URL_PAGE || this == URL_HOST) && !field.isAbsent(row)) {
        narrowUrl(bytes, field, row);
      }
    }
  }

  private void narrowUrl(byte[] bytes, Slices field, int row) {
    int from = field.from[row];
    int to = field.to[row];
    int slash = Search.indexOf(bytes, from, to, '/');
    boolean isUrl = slash > from && Ascii.has(bytes, slash - 1, to, "://");
    int path = isUrl ? Search.indexOf(bytes, slash + 2, to, '/') : from;
    if (this == URL_HOST ? !isUrl : path == to) {
      field.setAbsent(row);
    } else if (this == URL_HOST) {
      field.set(row, slash + 2, path);
    } else {
      field.from[row] = path;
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

  private static void narrowUnusualPath(byte[] bytes, int path, int to, Slices field, int row) {
    int blank = Search.lastIndexOf(bytes, path, to, ' ');
    int end = blank >= path && LogText.fitsSoFar(bytes, blank + 1, to, "HTTP/") ? blank : to;
    while (end > path && bytes[end - 1] == ' ') {
      end--;
    }
    if (end == path) {
      field.setAbsent(row);
    } else {
      field.set(row, path, end);
    }
  }

  private static void dropQueries(Records records, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        field.to[row] = Search.indexOf(records.bytes, field.from[row], field.to[row], '?');
      }
    }
  }
}
