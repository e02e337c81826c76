package bigcount.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Parallel;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Puts in order the pieces that several threads make. Each piece has a number, and names the one
 * that follows it. A piece that is early is set aside, so that its thread can go on.
 */
final class PieceWriter {
  /** Unwinds a thread after another has failed. */
  private static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Cancelled() {
      super(null, null, false, false);
    }
  }

  private record Piece(ByteBuilder bytes, long next) {}

  private final RecordOutput output;
  private final long memory;
  private final Map<Long, Piece> early = new HashMap<>();
  private final ArrayDeque<ByteBuilder> spare = new ArrayDeque<>();
  private long earlyBytes;
  private long due;
  private boolean cancelled;

  /** The first piece is number 0. Those that are set aside may take {@code memory}. */
  PieceWriter(RecordOutput output, long memory) {
    this.output = output;
    this.memory = memory;
  }

  /** As {@link Parallel#run}, but no thread is left waiting for the piece of one that failed. */
  void run(int threads, IntConsumer body) {
    Parallel.run(
        threads,
        thread -> {
          try {
            body.accept(thread);
          } catch (Cancelled byAnother) {
            // That one says why.
          } catch (RuntimeException | Error e) {
            cancel();
            throw e;
          }
        });
  }

  private synchronized void cancel() {
    cancelled = true;
    notifyAll();
  }

  /** Writes the start of a piece that is too large to hold, and empties the builder. */
  void writeStart(long number, ByteBuilder bytes) {
    await(number);
    output.drain(bytes);
  }

  /** Takes the rest of a piece, and returns an empty builder for the caller's next. */
  ByteBuilder finish(long number, long next, ByteBuilder bytes) {
    synchronized (this) {
      if (due != number && !cancelled && earlyBytes + bytes.array().length <= memory) {
        early.put(number, new Piece(bytes, next));
        earlyBytes += bytes.array().length;
        return spare.isEmpty() ? new ByteBuilder(bytes.size()) : spare.pop();
      }
    }
    writeStart(number, bytes);
    for (Piece piece = advance(next, null);
        piece != null;
        piece = advance(piece.next, piece.bytes)) {
      output.drain(piece.bytes);
    }
    return bytes;
  }

  /** The next piece if it was set aside; else null, and its thread may write it. */
  private synchronized Piece advance(long next, ByteBuilder emptied) {
    if (emptied != null) {
      earlyBytes -= emptied.array().length;
      spare.push(emptied);
    }
    Piece piece = early.remove(next);
    if (piece == null) {
      due = next;
      notifyAll();
    }
    return piece;
  }

  private synchronized void await(long number) {
    try {
      while (due != number && !cancelled) {
        wait();
      }
    } catch (InterruptedException e) {
      throw new Failure("interrupted");
    }
    if (cancelled) {
      throw new Cancelled();
    }
  }
}
