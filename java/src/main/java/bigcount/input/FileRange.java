package bigcount.input;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A stretch of a file, read in place. It is an error for the file to end inside it. */
public final class FileRange extends InputStream {
  private final FileChannel file;
  private long position;
  private long end;

  public FileRange(Path path, long from, long to) throws IOException {
    file = FileChannel.open(path);
    position = from;
    end = to;
  }

  /** Moves the end on; false if it was there already. */
  public boolean extendTo(long newEnd) {
    boolean further = newEnd > end;
    end = Math.max(end, newEnd);
    return further;
  }

  public long end() {
    return end;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    if (position >= end && length > 0) {
      return -1;
    }
    int count = (int) Math.min(length, end - position);
    if (!FileBytes.read(file, position, bytes, from, count)) {
      throw new IOException("it was truncated during the run");
    }
    position += count;
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
