package bigcount.io.source;

import bigcount.base.Search;
import bigcount.base.Sizes;
import java.io.IOException;
import java.io.InputStream;

/**
 * Gives newlines to an input whose lines end with bare carriage returns, as in "CSV (Macintosh)".
 * Where there are newlines, a carriage return is part of its line. So an input that turns out to
 * have both is refused, unless its one newline is its last byte.
 */
final class ReturnsToNewlines extends BulkStream {
  /** A first line with so many carriage returns is not one line. */
  private static final int MANY_RETURNS = 100;

  /** No record is longer, so an input with no line end by then is a list. */
  private static final long LONGEST_SEARCH = 64 * Sizes.MB;

  private enum State {
    IN_FIRST_LINE,
    AFTER_FIRST_RETURN,
    CONVERTING,
    AFTER_NEWLINE,
    PASSING
  }

  private final InputStream in;
  private State state = State.IN_FIRST_LINE;
  private long bytesRead;
  private boolean afterReturn;

  ReturnsToNewlines(InputStream in) {
    this.in = in;
  }

  /** Whether the head shows that carriage returns end the lines. */
  static boolean isNeeded(Head head) {
    int newline = Search.indexOf(head.bytes(), 0, head.size(), '\n');
    int returns = Search.count(head.bytes(), 0, newline, '\r');
    if (newline == head.size()) {
      return returns > 0;
    }
    boolean onlyAtEnd = head.complete() && newline == head.size() - 1;
    boolean firstIsBare =
        returns > 0 && Search.indexOf(head.bytes(), 0, newline, '\r') + returns < newline;
    return firstIsBare && returns >= (onlyAtEnd ? 3 : MANY_RETURNS);
  }

  /** Whether the first line goes on past the head, so that its end is yet to be seen. */
  static boolean mayBeNeeded(Head head) {
    return !head.complete() && Search.indexOf(head.bytes(), 0, head.size(), '\n') == head.size();
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    int count = in.read(bytes, from, length);
    if (count <= 0 || state == State.PASSING) {
      return count;
    }
    bytesRead += count;
    int to = from + count;
    if (state == State.IN_FIRST_LINE
        && Search.count(bytes, from, to, '\r') + Search.count(bytes, from, to, '\n') == 0) {
      state = bytesRead > LONGEST_SEARCH ? State.PASSING : state;
      return count;
    }
    int kept = convert(bytes, from, to);
    return kept > 0 ? kept : read(bytes, from, length);
  }

  /** Returns how many bytes are left, since a pair of both line ends becomes one newline. */
  private int convert(byte[] bytes, int from, int to) throws IOException {
    int kept = from;
    for (int at = from; at < to; at++) {
      byte next = bytes[at];
      boolean secondOfPair = afterReturn && next == '\n';
      state = after(next);
      afterReturn = next == '\r' && state != State.PASSING;
      if (!secondOfPair) {
        bytes[kept++] = afterReturn ? (byte) '\n' : next;
      }
    }
    return kept - from;
  }

  private State after(byte next) throws IOException {
    if (state == State.AFTER_NEWLINE) {
      throw new IOException(
          "it ends some lines with bare carriage returns and others with newlines;"
              + " give it one kind of line end");
    }
    if (next == '\n') {
      return state == State.CONVERTING ? State.AFTER_NEWLINE : State.PASSING;
    }
    if (state == State.IN_FIRST_LINE) {
      return next == '\r' ? State.AFTER_FIRST_RETURN : state;
    }
    return state == State.AFTER_FIRST_RETURN ? State.CONVERTING : state;
  }
}
