package bigcount.io.source;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A stream that makes its bytes a buffer at a time. */
abstract class Converter extends BulkStream {
  private ByteBuffer made = ByteBuffer.allocate(0);

  /** Set once the last bytes have been made. */
  boolean ended;

  /** The next bytes, which may be none. The last ones have all been taken. */
  abstract ByteBuffer convertMore() throws IOException;

  /** A buffer with bytes left to take, or null at the end. It is the reader's until it is empty. */
  ByteBuffer next() throws IOException {
    while (!made.hasRemaining() && !ended) {
      made = convertMore();
    }
    return made.hasRemaining() ? made : null;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    if (next() == null) {
      return -1;
    }
    int count = Math.min(length, made.remaining());
    made.get(bytes, from, count);
    return count;
  }
}
