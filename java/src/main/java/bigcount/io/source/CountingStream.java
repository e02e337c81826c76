package bigcount.io.source;

import java.io.IOException;
import java.io.InputStream;

/** Counts the bytes that pass. One thread reads, and any may ask. */
class CountingStream extends BulkStream {
  private final InputStream in;
  private volatile long count;

  CountingStream(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    int got = in.read(bytes, from, length);
    count += Math.max(got, 0);
    return got;
  }

  long count() {
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
