package bigcount.merge;

import bigcount.base.KeySink;

/** Takes merged rows on one thread: each key once, with its whole count. */
public interface RowSink extends KeySink {
  /** Makes the sink of one thread. */
  interface Factory<S extends RowSink> {
    S create(Turn turn);
  }

  /** Called after each partition, before the next one's turn comes. */
  default void endPartition() {}
}
