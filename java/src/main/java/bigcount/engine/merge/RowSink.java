package bigcount.engine.merge;

import bigcount.base.KeySink;
import bigcount.engine.exchange.OutputOrder;

/** Takes merged rows on one thread: each key once, with its whole count. */
public interface RowSink extends KeySink {

  /** Keys with a lower count than this may be left out of the next partition. */
  default long floor() {
    return 1;
  }

  /** False lets the merge leave out keys that occur once, and only say how many they were. */
  default boolean wantsSingles() {
    return floor() <= 1;
  }

  /** Takes the number of keys that were left out so. */
  default void omitSingles(long count) {}

  /** Called after each partition, while later ones still wait in {@link OutputOrder#await}. */
  default void endPartition() {}
}
