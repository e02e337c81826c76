package bigcount.io.source;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/**
 * What an input is in the archive that it comes from.
 *
 * @param name empty if it comes from none
 * @param copy null unless it has been copied to a file of its own
 * @param offset where its deflated bytes start in a zip archive; else 0
 * @param size how many those are
 * @param trailer its CRC-32, and in the high half its length, as gzip keeps them
 */
record ArchivedFile(String name, Path copy, long offset, long size, long trailer) {
  static final ArchivedFile NONE = new ArchivedFile("", null);

  private static final byte[] GZIP_HEADER = {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, 0};

  ArchivedFile(String name, Path copy) {
    this(name, copy, 0, 0, 0);
  }

  /** Deflated bytes are a gzip file but for its header and trailer. */
  InputStream asGzip(InputStream deflated) {
    byte[] end = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(trailer).array();
    InputStream start = new SequenceInputStream(new ByteArrayInputStream(GZIP_HEADER), deflated);
    return new SequenceInputStream(start, new ByteArrayInputStream(end));
  }
}
