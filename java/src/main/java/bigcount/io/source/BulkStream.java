package bigcount.io.source;

import java.io.IOException;
import java.io.InputStream;

/** A stream that needs to define only the read of many bytes. */
public abstract class BulkStream extends InputStream {
  @Override
  public abstract int read(byte[] bytes, int from, int length) throws IOException;

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
  }

  static IOException damaged(String how) {
    return new IOException("it is damaged or cut short (" + how + ")");
  }
}
