package bigcount.format;

import bigcount.base.Escapes;
import bigcount.base.Search;

/** The fields of Apache and nginx logs. A line is parsed only as far as the wanted field. */
public final class LogFields extends Cells {
  private static final LogField[] FIELDS = LogField.values();
  private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

  private final LogLine line = new LogLine();

  @Override
  boolean locate(Records records, int row, int column) {
    int time = line.parse(records.bytes, records.from[row], records.to[row]);
    if (time == LogLine.NO_LOG_LINE) {
      LogLine.reject(records, row);
      return false;
    }
    if (column == LogField.IP.ordinal() + 1) {
      return found(line.clientFrom, line.clientTo);
    }
    return time != LogLine.CUT_SHORT
        && locateLater(records, time, records.to[row], FIELDS[column - 1]);
  }

  private boolean found(int from, int to) {
    this.from = from;
    this.to = to;
    return true;
  }

  private boolean locateLater(Records records, int time, int end, LogField field) {
    byte[] bytes = records.bytes;
    int hour = time + LogLine.DAY_LENGTH + 1;
    if (field == LogField.DAY) {
      return rewriteDay(records, time);
    }
    if (field == LogField.HOUR) {
      return hour + 2 <= end && found(hour, hour + 2);
    }
    int timeEnd = Search.indexOf(bytes, hour, end, ']');
    if (field == LogField.TIME) {
      return timeEnd < end && found(time, timeEnd);
    }
    if (field == LogField.METHOD || field == LogField.PATH) {
      return opensQuote(bytes, timeEnd + 1, end) && locateInRequest(bytes, timeEnd + 3, end, field);
    }
    return quoted(bytes, timeEnd + 1, end) && locateAfterRequest(bytes, end, field);
  }

  private boolean locateAfterRequest(byte[] bytes, int end, LogField field) {
    if (!word(bytes, this.to + 1, end)) {
      return false;
    }
    if (field == LogField.STATUS) {
      return this.to < end || this.to - this.from == 3;
    }
    if (!word(bytes, this.to, end)) {
      return false;
    }
    return field == LogField.BYTES
        || quoted(bytes, this.to, end)
            && (field == LogField.REFERER || quoted(bytes, this.to + 1, end));
  }

  /** A junk request, such as "-" or a TLS handshake, has neither method nor path. */
  private boolean locateInRequest(byte[] bytes, int from, int end, LogField field) {
    int methodEnd = from;
    while (methodEnd < end
        && (bytes[methodEnd] >= 'A' && bytes[methodEnd] <= 'Z'
            || bytes[methodEnd] == '-' && methodEnd > from)) {
      methodEnd++;
    }
    if (methodEnd == from || methodEnd == end || bytes[methodEnd] != ' ') {
      return false;
    }
    if (field == LogField.METHOD) {
      return found(from, methodEnd);
    }
    int path = methodEnd + 1;
    int requestEnd = closingQuote(bytes, path, end);
    int lastBlank = Search.lastIndexOf(bytes, path, requestEnd, ' ');
    if (lastBlank >= path && (lastBlank + 1 == requestEnd || bytes[lastBlank + 1] == 'H')) {
      return found(path, lastBlank);
    }
    return requestEnd < end && found(path, requestEnd);
  }

  private boolean word(byte[] bytes, int blank, int end) {
    return blank + 1 < end
        && bytes[blank] == ' '
        && found(blank + 1, Search.indexOf(bytes, blank + 1, end, ' '));
  }

  private boolean quoted(byte[] bytes, int blank, int end) {
    return opensQuote(bytes, blank, end)
        && found(blank + 2, closingQuote(bytes, blank + 2, end))
        && this.to < end;
  }

  private static boolean opensQuote(byte[] bytes, int blank, int end) {
    return blank + 1 < end && bytes[blank] == ' ' && bytes[blank + 1] == '"';
  }

  private static int closingQuote(byte[] bytes, int from, int end) {
    int quote = Search.indexOf(bytes, from, end, '"');
    while (quote < end && Escapes.isEscaped(bytes, from, quote)) {
      quote = Search.indexOf(bytes, quote + 1, end, '"');
    }
    return quote;
  }

  /** 11/May/2022 becomes 2022-05-11, which sorts by date and is what --day takes. */
  private boolean rewriteDay(Records records, int time) {
    byte[] bytes = records.bytes;
    for (int month = 1; month <= 12; month++) {
      int name = 3 * (month - 1);
      if (bytes[time + 3] == MONTHS.charAt(name)
          && bytes[time + 4] == MONTHS.charAt(name + 1)
          && bytes[time + 5] == MONTHS.charAt(name + 2)) {
        int start = records.block.size();
        records.block.add(bytes, time + 7, time + 11).add('-').add('0' + month / 10);
        records.block.add('0' + month % 10).add('-').add(bytes, time, time + 2);
        records.bytes = records.block.array();
        return found(start, records.block.size());
      }
    }
    return false;
  }
}
