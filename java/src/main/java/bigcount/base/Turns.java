package bigcount.base;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Lets threads that work side by side deliver in order. Each piece of work has a number, from 0,
 * and names the one that follows it.
 */
public final class Turns {
  /** Unwinds a thread after the work has been stopped. */
  private static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private record Finished(long next, Runnable delivery) {}

  private final Map<Long, Finished> early = new HashMap<>();
  private long due;
  private int taken;
  private boolean stopped;

  /** As {@link Parallel#run}, but no thread is left waiting for the piece of one that failed. */
  public void run(int threads, IntConsumer body) {
    Parallel.run(
        threads,
        thread -> {
          try {
            body.accept(thread);
          } catch (Cancelled byAnother) {
            // That one says why, or the answer is complete.
          } catch (RuntimeException | Error e) {
            stop();
            throw e;
          }
        });
  }

  /** The lowest number that no thread has taken. */
  public synchronized int take() {
    return taken++;
  }

  /** Whether {@link #await} would return at once. */
  public synchronized boolean isDue(long number) {
    return due == number;
  }

  /** Returns once every earlier piece is delivered. Later ones wait until this one is finished. */
  public synchronized void await(long number) {
    try {
      while (due != number && !stopped) {
        wait();
      }
    } catch (InterruptedException e) {
      throw new Failure("interrupted");
    }
    leaveIfStopped();
  }

  /**
   * Ends a piece without waiting. If it is early, the thread that ends the piece before it runs its
   * delivery.
   */
  public void finish(long number, long next, Runnable delivery) {
    Finished piece = new Finished(next, delivery);
    synchronized (this) {
      leaveIfStopped();
      if (due != number) {
        early.put(number, piece);
        return;
      }
    }
    for (; piece != null; piece = advance(piece.next)) {
      piece.delivery.run();
    }
  }

  private synchronized Finished advance(long next) {
    if (!early.containsKey(next)) {
      due = next;
      notifyAll();
    }
    return early.remove(next);
  }

  private synchronized void stop() {
    stopped = true;
    notifyAll();
  }

  /** Ends the work of all threads, this one included, without a failure. */
  public void stopAll() {
    stop();
    throw new Cancelled();
  }

  private void leaveIfStopped() {
    if (stopped) {
      throw new Cancelled();
    }
  }
}
