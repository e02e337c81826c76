package bigcount.format;

import bigcount.base.Search;
import bigcount.io.source.Head;
import java.util.Arrays;

/**
 * What stands above a file's data: a byte order mark, titles, comments and the header.
 *
 * @param header the header row with its line end; empty if there is none
 * @param lines how many lines the bytes hold
 * @param comments how many of those are comments
 */
public record Preamble(byte[] bytes, byte[] header, int lines, int comments) {
  /** The header lies from one place to another, and the data starts at a third. */
  public static Preamble of(
      Head head, int headerStart, int headerEnd, int bodyStart, int comments) {
    byte[] bytes = Arrays.copyOf(head.bytes(), bodyStart);
    boolean openLine = bodyStart > head.textStart() && bytes[bodyStart - 1] != '\n';
    int lines = Search.count(head.bytes(), 0, bodyStart, '\n') + (openLine ? 1 : 0);
    return new Preamble(bytes, Arrays.copyOfRange(bytes, headerStart, headerEnd), lines, comments);
  }

  public boolean hasHeader() {
    return header.length > 0;
  }
}
