package bigcount.engine.exchange;

import bigcount.base.Turns;

/** Lets a merge thread wait for the partitions before its own, which keeps output in order. */
public final class OutputOrder {
  private final Turns turns;
  private int number;

  public OutputOrder(Turns turns) {
    this.turns = turns;
  }

  /** Goes on to the first partition that no thread has taken, and returns its number. */
  public int takeNext() {
    number = turns.take();
    return number;
  }

  /** Returns once every earlier partition is done. Later ones wait until this one is too. */
  public void await() {
    turns.await(number);
  }

  /** The partition's place in the order of output. */
  public int number() {
    return number;
  }

  public void endTurn() {
    turns.finish(number, number + 1, () -> {});
  }

  /** Ends the merge: the answer is complete. */
  public void stopAll() {
    turns.stopAll();
  }
}
