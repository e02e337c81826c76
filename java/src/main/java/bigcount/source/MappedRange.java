package bigcount.source;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A large range, copied out of the page cache through a moving window of mapped memory. On some
 * kernels that is several times faster than read(2). The window counts against the memory cap.
 */
final class MappedRange extends FileRange {
  private final long windowSize;
  private ByteBuffer window;

  MappedRange(Path path, long from, long to, long windowSize) throws IOException {
    super(path, from, to);
    this.windowSize = windowSize;
  }

  @Override
  int transfer(long position, byte[] bytes, int from, int most) throws IOException {
    if (window == null) {
      long size = Math.min(windowSize, end() - position);
      refuseIfShorterThan(position + size);
      window = file.map(FileChannel.MapMode.READ_ONLY, position, size);
    }
    int count = Math.min(most, window.remaining());
    window.get(bytes, from, count);
    if (!window.hasRemaining()) {
      // Bytes past a new end of the file may have read as zeros.
      refuseIfShorterThan(position + count);
      window = null;
      // Only the collector can unmap. The heap holds few objects, so it takes a moment.
      System.gc();
    }
    return count;
  }

  private void refuseIfShorterThan(long size) throws IOException {
    if (file.size() < size) {
      throw truncated();
    }
  }
}
