package bigcount.io.source;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/**
 * Reads stretches of the inputs again, on one thread. Unless an input is plain, each must lie
 * behind the last.
 */
public final class Rereader implements AutoCloseable {
  private final long window;
  private Source source;

  /**
   * Null for a plain file, which is read only where it is needed. Any other must be decoded up to
   * there.
   */
  private Content content;

  private InputStream in;
  private long position;

  /** It may map so many bytes of a plain file at a time. */
  public Rereader(long window) {
    this.window = window;
  }

  public void read(Source input, long offset, byte[] into, int length) {
    try {
      if (input != source) {
        close();
        source = input;
        content = input.isPlain() ? null : input.open();
        in = content == null ? input.range(0, input.size(), window) : content.from(0);
        position = 0;
      }
      if (in instanceof FileRange plain) {
        plain.readAt(offset, into, length);
        return;
      }
      input.skip(in, offset - position);
      position = offset + length;
      if (in.readNBytes(into, 0, length) < length) {
        throw FileRange.truncated();
      }
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(in, content);
  }
}
