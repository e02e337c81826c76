package bigcount.merge;

/** A merge thread's place in the line of partitions, which keeps parallel output in order. */
public final class OutputOrder {
  /** Unwinds a thread whose run has ended early. */
  static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Cancelled() {
      super(null, null, false, false);
    }
  }

  /** The partitions of one parallel stretch. */
  static final class Line {
    private final boolean[] done;
    private int taken;
    private int front;
    private boolean stopped;

    Line(int length) {
      done = new boolean[length];
    }

    /** The next partition's number, or -1. */
    synchronized int take() {
      return stopped || taken == done.length ? -1 : taken++;
    }

    synchronized void finish(int number) {
      done[number] = true;
      while (front < done.length && done[front]) {
        front++;
      }
      notifyAll();
    }

    synchronized int front() {
      return front;
    }

    synchronized void stop() {
      stopped = true;
      notifyAll();
    }

    synchronized void await(int number) {
      try {
        while (front < number && !stopped) {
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

  Line line;
  int number;

  /** Returns once every earlier partition is done. The turn lasts until this one is done too. */
  public void await() {
    line.await(number);
  }

  /** Whether {@link #await} would return at once. */
  public boolean hasCome() {
    return line.front() == number;
  }

  /** The partition's place in the line. */
  public int number() {
    return number;
  }

  /** Ends the merge: the answer is complete. */
  public void stopAll() {
    line.stop();
    throw new Cancelled();
  }
}
