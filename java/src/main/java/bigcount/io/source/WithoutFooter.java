package bigcount.io.source;

import bigcount.base.Search;
import bigcount.base.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** An input without its last lines. It holds back as many bytes as a footer may have. */
final class WithoutFooter extends Converter {
  private static final int LONGEST_FOOTER = 256 * Sizes.KB;

  private final InputStream in;
  private final int lines;
  private final byte[] buffer = new byte[4 * LONGEST_FOOTER];
  private int size;

  /** So many of them are sure to be no part of the footer. */
  private int released;

  WithoutFooter(InputStream in, int lines) {
    this.in = in;
    this.lines = lines;
  }

  /** The size of a plain file without its last lines. */
  static long sizeOf(Path path, long size, int lines) throws IOException {
    long start = Math.max(0, size - LONGEST_FOOTER);
    try (InputStream tail = new FileRange(path, start, size)) {
      byte[] bytes = tail.readAllBytes();
      return start + footerStart(bytes, bytes.length, lines);
    }
  }

  private static int footerStart(byte[] tail, int size, int lines) throws IOException {
    int start = size;
    for (int left = lines; left > 0 && start > 0; left--) {
      start = Search.lastIndexOf(tail, 0, start - 1, '\n') + 1;
    }
    if (size - start >= LONGEST_FOOTER) {
      String problem = "its footer is longer than the limit of " + Sizes.describe(LONGEST_FOOTER);
      throw new IOException(problem + "; cut it off with head -n -" + lines);
    }
    return start;
  }

  @Override
  ByteBuffer convertMore() throws IOException {
    size -= released;
    System.arraycopy(buffer, released, buffer, 0, size);
    size += in.readNBytes(buffer, size, buffer.length - size);
    ended = size < buffer.length;
    released = ended ? footerStart(buffer, size, lines) : size - LONGEST_FOOTER;
    return ByteBuffer.wrap(buffer, 0, released);
  }
}
