package bigcount.io.output;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * Writes in order the pieces that several threads make. A piece that is early is set aside, so that
 * its thread can go on.
 */
public final class OrderedWriter {
  public final Turns turns = new Turns();
  private final Consumer<ByteBuilder> output;
  private final Queue<ByteBuilder> spare = new ConcurrentLinkedQueue<>();

  /** What the pieces that are set aside may still take. */
  private final Semaphore room;

  /** The output writes the bytes of a builder, and empties it. */
  public OrderedWriter(Consumer<ByteBuilder> output, long memory) {
    this.output = output;
    room = new Semaphore(Sizes.clamp(memory, 0, Integer.MAX_VALUE));
  }

  /** Writes below a header that waits for the first bytes: no rows, no output. */
  public static OrderedWriter below(ByteBuilder header, Output output, long memory) {
    Consumer<ByteBuilder> belowHeader =
        rows -> {
          if (rows.size() > 0) {
            output.drain(header);
            output.drain(rows);
          }
        };
    return new OrderedWriter(belowHeader, memory);
  }

  /** The bytes that one thread gathers for one piece after another. */
  public final class Piece {
    private static final int LARGEST = 16 * Sizes.MB;

    public ByteBuilder bytes = new ByteBuilder(0);

    private final int capacity;
    private int nextCheck;

    /** With so many bytes, the thread waits for the piece's turn. */
    public Piece(long memory) {
      capacity = Sizes.clamp(memory, 1, LARGEST);
    }

    /**
     * Call after adding bytes. Once it is the piece's turn, they go out while still in the cache.
     */
    public void writeIfDue(long number) {
      if (bytes.size() >= nextCheck) {
        if (bytes.size() >= capacity || turns.isDue(number)) {
          turns.await(number);
          output.accept(bytes);
        }
        nextCheck = Math.min(capacity, bytes.size() + FileBytes.LARGEST_TRANSFER);
      }
    }

    /** Ends the piece, and names the one that follows it. */
    public void finish(long number, long next) {
      nextCheck = Math.min(capacity, FileBytes.LARGEST_TRANSFER);
      ByteBuilder full = bytes;
      if (turns.isDue(number) || !room.tryAcquire(full.array().length)) {
        turns.await(number);
        output.accept(full);
        turns.finish(number, next, () -> {});
      } else {
        bytes = spare.poll();
        bytes = bytes == null ? new ByteBuilder(full.size()) : bytes;
        turns.finish(number, next, () -> writeSetAside(full));
      }
    }
  }

  private void writeSetAside(ByteBuilder bytes) {
    output.accept(bytes);
    room.release(bytes.array().length);
    spare.add(bytes);
  }
}
