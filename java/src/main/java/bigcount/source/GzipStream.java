package bigcount.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/**
 * What a gzip stream holds. After the first buffer, a thread inflates ahead of the reader.
 *
 * <p>The buffers lie outside the heap, because inflating into an array holds up the collector.
 */
final class GzipStream extends BulkStream implements Runnable {
  private static final int BUFFERS_AHEAD = 8;

  /** Only the collector frees such buffers, so those of one file are kept for the next. */
  private static final Queue<ByteBuffer> SPARE = new ArrayBlockingQueue<>(BUFFERS_AHEAD + 2);

  /**
   * @param failure what went wrong after these bytes, or null
   */
  private record Inflated(ByteBuffer bytes, boolean last, Throwable failure) {}

  private final List<ByteBuffer> borrowed = new ArrayList<>();
  private final BlockingQueue<ByteBuffer> empty = new ArrayBlockingQueue<>(BUFFERS_AHEAD + 1);
  private final BlockingQueue<Inflated> filled = new ArrayBlockingQueue<>(BUFFERS_AHEAD + 1);
  private final GzipMembers members;
  private Inflated current;
  private Thread thread;
  private boolean closed;

  private GzipStream(InputStream compressed) {
    members = new GzipMembers(compressed, borrow());
    current = inflate(borrow());
  }

  static InputStream open(InputStream compressed) {
    return new GzipStream(compressed);
  }

  private ByteBuffer borrow() {
    ByteBuffer spare = SPARE.poll();
    ByteBuffer buffer = spare == null ? ByteBuffer.allocateDirect(Head.SIZE) : spare;
    borrowed.add(buffer);
    return buffer;
  }

  private Inflated inflate(ByteBuffer buffer) {
    try {
      boolean more = members.inflate(buffer.clear());
      return new Inflated(buffer.flip(), !more, null);
    } catch (IOException | RuntimeException | Error e) {
      return new Inflated(buffer.limit(0), true, e);
    }
  }

  @Override
  public void run() {
    try {
      for (boolean last = false; !last; ) {
        Inflated next = inflate(empty.take());
        last = next.last;
        filled.add(next);
      }
    } catch (InterruptedException e) {
      members.close();
    }
  }

  @Override
  public synchronized int read(byte[] bytes, int from, int length) throws IOException {
    if (closed) {
      throw new IOException("it is closed");
    }
    while (!current.bytes.hasRemaining()) {
      if (current.failure instanceof Error error) {
        throw error;
      }
      if (current.failure != null) {
        throw new IOException(current.failure.getMessage(), current.failure);
      }
      if (current.last) {
        return -1;
      }
      advance();
    }
    int count = Math.min(length, current.bytes.remaining());
    current.bytes.get(bytes, from, count);
    return count;
  }

  private void advance() throws IOException {
    empty.add(current.bytes);
    if (thread == null) {
      while (empty.remainingCapacity() > 0) {
        empty.add(borrow());
      }
      thread = new Thread(this, "inflate");
      thread.setDaemon(true);
      thread.start();
    }
    try {
      current = filled.take();
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
    }
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    if (thread != null && !current.last) {
      // The thread may be waiting for a pipe, so it keeps its buffers and is not waited for.
      thread.interrupt();
      return;
    }
    members.close();
    for (ByteBuffer buffer : borrowed) {
      SPARE.offer(buffer);
    }
  }
}
