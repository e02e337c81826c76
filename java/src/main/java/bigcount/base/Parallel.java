package bigcount.base;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;

/** Runs work on a few threads, the caller's included, and rethrows the first failure. */
public final class Parallel {
  private Parallel() {}

  /** Starts a thread that does not keep the JVM alive. */
  public static Thread start(Runnable body) {
    Thread thread = new Thread(body);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  public static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      throw new Failure("interrupted");
    }
  }

  /** Runs the body once on each thread, and gives it the thread's number. */
  public static void run(int threads, IntConsumer body) {
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Thread[] others = new Thread[threads - 1];
    for (int index = 0; index < others.length; index++) {
      int number = index + 1;
      others[index] = start(() -> attempt(body, number, failure));
    }
    attempt(body, 0, failure);
    for (Thread other : others) {
      join(other);
    }
    if (failure.get() instanceof Error error) {
      throw error;
    }
    if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** Runs the body for each number below {@code count}; a failure cancels those not yet begun. */
  public static void forEach(int count, int threads, IntConsumer body) {
    AtomicInteger next = new AtomicInteger();
    run(
        Math.max(1, Math.min(threads, count)),
        thread -> {
          try {
            for (int item = next.getAndIncrement(); item < count; item = next.getAndIncrement()) {
              body.accept(item);
            }
          } finally {
            next.set(count);
          }
        });
  }

  private static void attempt(IntConsumer body, int number, AtomicReference<Throwable> failure) {
    try {
      body.accept(number);
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
    }
  }
}
