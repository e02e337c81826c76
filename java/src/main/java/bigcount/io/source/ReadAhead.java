package bigcount.io.source;

import bigcount.base.FileBytes;
import bigcount.base.Parallel;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Buffers that a thread fills ahead of their reader. The first is filled by the reader itself, so a
 * small input needs no thread. They lie outside the heap, because inflating into an array holds up
 * the collector.
 */
abstract class ReadAhead extends Converter implements Runnable {

  /** Only the collector frees such buffers, so those of one file are kept for the next. */
  private static final Queue<ByteBuffer> SPARE = new ConcurrentLinkedQueue<>();

  /**
   * @param failure what went wrong in place of any bytes, or null
   */
  private record Filled(ByteBuffer bytes, boolean last, Throwable failure) {}

  private final List<ByteBuffer> borrowed = new ArrayList<>();
  private final BlockingQueue<ByteBuffer> empty;
  private final BlockingQueue<Filled> filled;
  private Filled current;
  private Thread thread;
  private boolean closed;

  ReadAhead(int buffers) {
    empty = new ArrayBlockingQueue<>(buffers);
    filled = new ArrayBlockingQueue<>(buffers);
  }

  /** The bytes of a stream, which stays its opener's to close. */
  static ReadAhead of(InputStream in, int buffers) {
    byte[] transfer = new byte[FileBytes.LARGEST_TRANSFER];
    return new ReadAhead(buffers) {
      @Override
      boolean fill(ByteBuffer buffer) throws IOException {
        int count = in.readNBytes(transfer, 0, transfer.length);
        buffer.put(transfer, 0, count);
        return count == transfer.length;
      }
    };
  }

  /** Puts some bytes in the buffer, on one thread at a time; false if no more follow them. */
  abstract boolean fill(ByteBuffer buffer) throws IOException;

  /** Frees what filling needed. */
  void release() {}

  @Override
  public synchronized int read(byte[] bytes, int from, int length) throws IOException {
    if (closed) {
      throw new IOException("it is closed");
    }
    return super.read(bytes, from, length);
  }

  @Override
  ByteBuffer convertMore() throws IOException {
    if (current == null) {
      current = tryToFill(borrow());
    } else if (current.failure == null) {
      advance();
    }
    if (current.failure instanceof Error error) {
      throw error;
    }
    if (current.failure != null) {
      throw new IOException(current.failure.getMessage(), current.failure);
    }
    ended = current.last;
    return current.bytes;
  }

  private ByteBuffer borrow() {
    ByteBuffer spare = SPARE.poll();
    ByteBuffer buffer = spare == null ? ByteBuffer.allocateDirect(Head.SIZE) : spare;
    borrowed.add(buffer);
    return buffer;
  }

  private Filled tryToFill(ByteBuffer buffer) {
    try {
      boolean more = fill(buffer.clear());
      return new Filled(buffer.flip(), !more, null);
    } catch (IOException | RuntimeException | Error e) {
      return new Filled(buffer.limit(0), true, e);
    }
  }

  private void advance() throws IOException {
    empty.add(current.bytes);
    if (thread == null) {
      while (empty.remainingCapacity() > 0) {
        empty.add(borrow());
      }
      thread = Parallel.start(this);
    }
    try {
      current = filled.take();
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
    }
  }

  @Override
  public void run() {
    try {
      for (boolean last = false; !last; ) {
        Filled next = tryToFill(empty.take());
        last = next.last;
        if (last) {
          release();
        }
        filled.add(next);
      }
    } catch (InterruptedException e) {
      release();
    }
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    if (thread == null) {
      release();
    } else if (!current.last) {
      // The thread may be waiting for a pipe, so it keeps its buffers and is not waited for.
      thread.interrupt();
      return;
    }
    SPARE.addAll(borrowed);
  }
}
