package bigcount.engine.join;

import bigcount.io.source.Content;
import bigcount.io.source.FileRange;
import bigcount.io.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** Reads blocks of the inputs again, each at a later place than the last. One thread at a time. */
final class Rereader implements AutoCloseable {
  private final long window;
  private Source source;
  private Closeable opened;

  /** A plain file is read only where it is needed; any other must be decoded up to there. */
  private FileRange plain;

  private InputStream decoded;
  private long decodedBytes;

  /** It may map so many bytes of a plain file at a time. */
  Rereader(long window) {
    this.window = window;
  }

  void read(Source input, long offset, byte[] into, int length) {
    try {
      if (input != source) {
        open(input);
      }
      if (input.isPlain()) {
        plain.readAt(offset, into, length);
        return;
      }
      input.skip(decoded, offset - decodedBytes);
      decodedBytes = offset + length;
      if (decoded.readNBytes(into, 0, length) < length) {
        throw FileRange.truncated();
      }
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private void open(Source input) throws IOException {
    close();
    source = input;
    if (input.isPlain()) {
      plain = input.range(0, input.size(), window);
      opened = plain;
    } else {
      Content content = input.open();
      opened = content;
      decoded = content.from(0);
      decodedBytes = 0;
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(opened);
  }
}
