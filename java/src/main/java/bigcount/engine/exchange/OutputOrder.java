package bigcount.engine.exchange;

import bigcount.base.Turns;
import bigcount.io.output.OrderedWriter;

/** Lets a merge thread wait for the partitions before its own, which keeps output in order. */
public final class OutputOrder {
  private final Turns turns;
  private int number;

  /** Null unless the partitions are written as pieces of an output. */
  private OrderedWriter.Piece piece;

  public OutputOrder(Turns turns) {
    this.turns = turns;
  }

  /** Goes on to the first partition that no thread has taken, and returns its number. */
  int takeNext() {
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

  /** Makes each partition a piece of an output whose turns these are. */
  public OrderedWriter.Piece pieceOf(OrderedWriter output, long memory) {
    piece = output.new Piece(memory);
    return piece;
  }

  /** Lets the next partition's thread go on. */
  void endTurn() {
    if (piece == null) {
      turns.finish(number, number + 1, () -> {});
    } else {
      piece.finish(number, number + 1);
    }
  }

  /** Ends the merge: the answer is complete. */
  public void stopAll() {
    turns.stopAll();
  }
}
