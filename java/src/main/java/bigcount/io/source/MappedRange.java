package bigcount.io.source;

import bigcount.base.Sizes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A large range, copied out of the page cache through moving windows of mapped memory. On some
 * kernels that is several times faster than read(2). What is mapped counts against the memory cap.
 */
final class MappedRange extends FileRange {
  private static final int WINDOWS_PER_ALLOWANCE = 4;
  private static final long HUGE_PAGE = 2 * Sizes.MB;

  /**
   * What the open ranges of this JVM may still map. They share it, since a collection stops them
   * all.
   */
  private static long room;

  /** What they have read, and the next collection will unmap. */
  private static long used;

  private final long allowance;
  private ByteBuffer window;
  private long windowStart;

  MappedRange(Path path, long from, long to, long allowance) throws IOException {
    super(path, from, to);
    this.allowance = allowance;
    account(allowance, 0);
  }

  private static synchronized void account(long moreRoom, long moreUsed) {
    room += moreRoom;
    used += moreUsed;
    if (room < 0) {
      // Only the collector can unmap. The heap holds few objects, so it takes a moment.
      System.gc();
      room += used;
      used = 0;
    }
  }

  @Override
  int transfer(long position, byte[] bytes, int from, int most) throws IOException {
    if (window == null || position < windowStart || position >= windowStart + window.capacity()) {
      release();
      long size = Math.min(windowEnd(position), end()) - position;
      account(-size, 0);
      refuseIfShorterThan(position + size);
      window = file.map(FileChannel.MapMode.READ_ONLY, position, size);
      windowStart = position;
    }
    window.position((int) (position - windowStart));
    int count = Math.min(most, window.remaining());
    window.get(bytes, from, count);
    if (!window.hasRemaining()) {
      // Bytes past a new end of the file may have read as zeros.
      refuseIfShorterThan(position + count);
      release();
    }
    return count;
  }

  /** The caller need not read on to a window's end, so the file's size is checked each time. */
  @Override
  public void readAt(long place, byte[] bytes, int length) throws IOException {
    try {
      super.readAt(place, bytes, length);
      refuseIfShorterThan(place + length);
    } catch (InternalError fault) {
      // How the JVM reports a mapped page that is no longer there.
      throw truncated();
    }
  }

  /** A huge page that lies in one window is mapped in one step. */
  private long windowEnd(long start) {
    long end = start + allowance / WINDOWS_PER_ALLOWANCE;
    return end - start > HUGE_PAGE ? end & -HUGE_PAGE : end;
  }

  private void release() {
    long size = window == null ? 0 : window.capacity();
    window = null;
    account(0, size);
  }

  @Override
  public void close() {
    if (file.isOpen()) {
      release();
      account(-allowance, 0);
    }
    super.close();
  }

  private void refuseIfShorterThan(long size) throws IOException {
    if (file.size() < size) {
      throw truncated();
    }
  }
}
