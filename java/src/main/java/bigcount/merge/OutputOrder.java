package bigcount.merge;

/** Lets a merge thread wait for the partitions before its own, which keeps output in order. */
public final class OutputOrder {
  /** Unwinds a thread whose run has ended early. */
  static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Cancelled() {
      super(null, null, false, false);
    }
  }

  /** Deals out the partitions of one merge to its threads, and knows which are done. */
  static final class Schedule {
    private final boolean[] done;
    private int taken;
    private int firstUnfinished;
    private boolean stopped;

    Schedule(int length) {
      done = new boolean[length];
    }

    /** The next partition's number, or -1. */
    synchronized int take() {
      return stopped || taken == done.length ? -1 : taken++;
    }

    synchronized void finish(int number) {
      done[number] = true;
      while (firstUnfinished < done.length && done[firstUnfinished]) {
        firstUnfinished++;
      }
      notifyAll();
    }

    synchronized int firstUnfinished() {
      return firstUnfinished;
    }

    synchronized void stop() {
      stopped = true;
      notifyAll();
    }

    synchronized void await(int number) {
      try {
        while (firstUnfinished < number && !stopped) {
          wait();
        }
      } catch (InterruptedException e) {
        stop();
      }
      if (stopped) {
        throw new Cancelled();
      }
    }
  }

  Schedule schedule;
  int number;

  /** Returns once every earlier partition is done. Later ones wait until this one is too. */
  public void await() {
    schedule.await(number);
  }

  /** Whether {@link #await} would return at once. */
  public boolean isFirst() {
    return schedule.firstUnfinished() == number;
  }

  /** The partition's place in the order of output. */
  public int number() {
    return number;
  }

  /** Ends the merge: the answer is complete. */
  public void stopAll() {
    schedule.stop();
    throw new Cancelled();
  }
}
