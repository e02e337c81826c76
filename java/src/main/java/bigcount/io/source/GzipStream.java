package bigcount.io.source;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** What a gzip stream holds. One thread fetches and another inflates, ahead of the reader. */
final class GzipStream extends BulkStream {
  private static final int INFLATED_BUFFERS = 7;
  private static final int COMPRESSED_BUFFERS = 3;

  /** The stream is its opener's to close. */
  private record Fetcher(InputStream in, byte[] transfer) implements ReadAhead.Filler {
    @Override
    public boolean fill(ByteBuffer buffer) throws IOException {
      int count = in.readNBytes(transfer, 0, transfer.length);
      buffer.put(transfer, 0, count);
      return count == transfer.length;
    }
  }

  private final ReadAhead inflated;
  private boolean closed;

  private GzipStream(InputStream compressed) {
    ReadAhead fetched =
        new ReadAhead(
            new Fetcher(compressed, new byte[FileBytes.LARGEST_TRANSFER]), COMPRESSED_BUFFERS);
    inflated = new ReadAhead(new GzipMembers(fetched), INFLATED_BUFFERS);
  }

  static InputStream open(InputStream compressed) {
    return new GzipStream(compressed);
  }

  @Override
  public synchronized int read(byte[] bytes, int from, int length) throws IOException {
    if (closed) {
      throw new IOException("it is closed");
    }
    ByteBuffer next = inflated.next();
    if (next == null) {
      return -1;
    }
    int count = Math.min(length, next.remaining());
    next.get(bytes, from, count);
    return count;
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      inflated.close();
    }
  }
}
