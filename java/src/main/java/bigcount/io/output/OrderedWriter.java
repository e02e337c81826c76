package bigcount.io.output;

import bigcount.base.ByteBuilder;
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

  /** Writes the start of a piece that is too large to hold, and empties the builder. */
  public void writeStart(long number, ByteBuilder bytes) {
    turns.await(number);
    output.accept(bytes);
  }

  /** Takes the rest of a piece, and returns an empty builder for the caller's next. */
  public ByteBuilder finish(long number, long next, ByteBuilder bytes) {
    if (turns.isDue(number) || !room.tryAcquire(bytes.array().length)) {
      writeStart(number, bytes);
      turns.finish(number, next, () -> {});
      return bytes;
    }
    ByteBuilder empty = spare.poll();
    empty = empty == null ? new ByteBuilder(bytes.size()) : empty;
    turns.finish(
        number,
        next,
        () -> {
          output.accept(bytes);
          room.release(bytes.array().length);
          spare.add(bytes);
        });
    return empty;
  }
}
