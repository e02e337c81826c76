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

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    while (!made.hasRemaining()) {
      if (ended) {
        return -1;
      }
      made = convertMore();
    }
    int count = Math.min(length, made.remaining());
    made.get(bytes, from, count);
    return count;
  }
}
