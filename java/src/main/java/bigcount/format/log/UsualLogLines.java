package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.format.Records;

/**
 * Reads, a word at a time, the lines that make up nearly all of a common or combined log: perhaps a
 * virtual host, one client, no user, and single blanks. It leaves all others to {@link LogWalker}.
 *
 * <p>It saves 32% of the processor time of top on a combined log.
 */
final class UsualLogLines {
  /** The bytes of " - - [" and of "] \"", lowest first. */
  private static final long NO_USER = 0x5B202D202D20L;

  private static final long AFTER_TIME = 0x22205DL;

  /** The marks in the first word of 11/May/2022. */
  private static final long SLASHES = (long) '/' << 16 | (long) '/' << 48;

  private static final long SLASH_PLACES = 0xFFL << 16 | 0xFFL << 48;
  private static final int YEAR_START = "11/May/".length();
  private static final int TIME_LENGTH = "11/May/2022:22:30:05 +0000".length();

  private final LogHost host = new LogHost();
  private final Slices[] values;
  private final Slices clients;
  private final Slices times;
  private final int last;
  private final boolean wantsNames;

  /** {@code wantsNames} says that the virtual host or the user is wanted. */
  UsualLogLines(Slices[] values, int last, boolean wantsNames) {
    this.values = values;
    clients = values[LogTemplate.CLIENT];
    times = values[LogTemplate.TIME];
    this.last = last;
    this.wantsNames = wantsNames;
  }

  /** Lists the rows that it could not read, and returns how many they are. */
  int read(Records records, int[] unusualRows) {
    byte[] bytes = records.bytes;
    int count = 0;
    for (int row = 0, rows = records.size; row < rows; row++) {
      if (records.kind[row] != Batch.NONE
          && !read(bytes, records.from[row], records.to[row], row)) {
        unusualRows[count++] = row;
      }
    }
    return count;
  }

  private boolean read(byte[] bytes, int from, int to, int row) {
    if (wantsNames) {
      values[LogTemplate.VHOST].setAbsent(row);
    }
    int clientEnd = LogHost.ipv4End(bytes, from);
    return clientEnd > from && bytes[clientEnd] == ' '
        ? readFromClient(bytes, from, clientEnd, to, row)
        : readOtherStart(bytes, from, to, row);
  }

  /** Reads a line with a virtual host, or whose client is more than an IPv4 address. */
  private boolean readOtherStart(byte[] bytes, int from, int to, int row) {
    int client = from;
    int end = Search.indexOf(bytes, from, to, ' ');
    if (end < to && bytes[end + 1] != '-') {
      if (!Ascii.isLetter(bytes[from]) || !host.read(bytes, from, end) || host.isAddress) {
        return false;
      }
      values[LogTemplate.VHOST].set(row, host.from, host.to);
      client = end + 1;
      end = Search.indexOf(bytes, client, to, ' ');
    }
    boolean plain = end > client && LogHost.ipv4End(bytes, client) == end;
    if (end >= to
        || !readFromClient(bytes, client, end, to, row)
        || !plain && !host.read(bytes, client, end)) {
      return false;
    }
    if (!plain) {
      clients.set(row, host.from, host.to);
    }
    return true;
  }

  private boolean readFromClient(byte[] bytes, int client, int clientEnd, int to, int row) {
    int time = clientEnd + 6;
    int timeEnd = time + TIME_LENGTH;
    long misfits =
        Words.get(bytes, clientEnd) & Words.firstBytes(6) ^ NO_USER
            | Words.get(bytes, time) & SLASH_PLACES ^ SLASHES
            | Words.get(bytes, timeEnd) & Words.firstBytes(3) ^ AFTER_TIME;
    if (last >= LogTemplate.TIME) {
      misfits |= Words.notDigits(Words.get(bytes, time + YEAR_START)) & Words.firstBytes(4);
    }
    if (misfits != 0 || timeEnd + 3 > to) {
      return false;
    }
    clients.set(row, client, clientEnd);
    times.set(row, time, timeEnd);
    if (wantsNames) {
      values[LogTemplate.USER].set(row, clientEnd + 3, clientEnd + 4);
    }
    return last <= LogTemplate.TIME || readRequest(bytes, timeEnd + 3, to, row);
  }

  /** Reads the request, the status and the size. */
  private boolean readRequest(byte[] bytes, int request, int to, int row) {
    int quote = LogText.closingQuote(bytes, request, to);
    int status = quote + 2;
    int size = status + 4;
    long word = Words.get(bytes, quote + 1);
    int sizeEnd = size + Words.first(Words.notDigits(Words.get(bytes, size)));
    sizeEnd += sizeEnd == size && bytes[size] == '-' ? 1 : 0;
    long misfits = word & 0xFF000000FFL ^ 0x2000000020L | Words.notDigits(word) & 0x80808000L;
    boolean quoteFollows = sizeEnd + 2 <= to && opensQuote(bytes, sizeEnd);
    if (misfits != 0 || sizeEnd == size || !quoteFollows && sizeEnd != to) {
      return false;
    }
    values[LogTemplate.REQUEST].set(row, request, quote);
    values[LogTemplate.STATUS].set(row, status, status + 3);
    values[LogTemplate.SIZE].set(row, size, sizeEnd);
    return last <= LogTemplate.SIZE || quoteFollows && readHeaders(bytes, sizeEnd + 2, to, row);
  }

  private boolean readHeaders(byte[] bytes, int referer, int to, int row) {
    int quote = LogText.closingQuote(bytes, referer, to);
    if (quote + 3 > to || !opensQuote(bytes, quote + 1)) {
      return false;
    }
    values[LogTemplate.REFERER].set(row, referer, quote);
    if (last == LogTemplate.REFERER) {
      return true;
    }
    int end = LogText.closingQuote(bytes, quote + 3, to);
    values[LogTemplate.AGENT].set(row, quote + 3, end);
    return end + 1 == to || end < to && bytes[end + 1] == ' ';
  }

  private static boolean opensQuote(byte[] bytes, int blank) {
    return bytes[blank] == ' ' && bytes[blank + 1] == '"';
  }
}
