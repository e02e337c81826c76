package bigcount.command;

import bigcount.engine.rows.SmallSide;
import bigcount.print.Destination;

/** A command on A's records that can write them as it reads them, if B fits in memory. */
public interface TakesSmallSide extends Command {
  Destination destination();

  /** An empty B that may take so much memory. */
  SmallSide smallSide(long memory, long seed);
}
