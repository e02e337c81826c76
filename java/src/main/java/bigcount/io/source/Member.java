package bigcount.io.source;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * What an input is in the archive that it comes from.
 *
 * @param name empty if it comes from none
 * @param offset where its deflated bytes start in a zip archive; 0 if it has a file of its own
 * @param trailer its CRC-32, and in the high half its length, as gzip keeps them
 */
record Member(String name, long offset, long trailer) {
  static final Member NONE = new Member("", 0, 0);

  private static final byte[] GZIP_HEADER = {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, 0};

  /** Deflated bytes are a gzip file but for its header and trailer. */
  InputStream asGzip(InputStream deflated) {
    byte[] end = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(trailer).array();
    InputStream start = new SequenceInputStream(new ByteArrayInputStream(GZIP_HEADER), deflated);
    return new SequenceInputStream(start, new ByteArrayInputStream(end));
  }
}
