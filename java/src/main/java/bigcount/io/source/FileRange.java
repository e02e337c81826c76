package bigcount.io.source;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** A stretch of a file, read in place. It is an error for the file to end inside it. */
public class FileRange extends BulkStream {

  final FileChannel file;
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

  /** Fills the start of an array from any place, and goes on from there. */
  public void readAt(long place, byte[] bytes, int length) throws IOException {
    position = place;
    if (readNBytes(bytes, 0, length) < length) {
      throw truncated();
    }
  }

  public long end() {
    return end;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    if (position >= end && length > 0) {
      return -1;
    }
    int count = transfer(position, bytes, from, (int) Math.min(length, end - position));
    position += count;
    return count;
  }

  /** Copies some of the bytes that are asked for, and returns how many. */
  int transfer(long at, byte[] bytes, int from, int most) throws IOException {
    if (!FileBytes.read(file, at, bytes, from, most)) {
      throw truncated();
    }
    return most;
  }

  public static IOException truncated() {
    return new IOException("it was truncated during the run");
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(file);
  }
}
