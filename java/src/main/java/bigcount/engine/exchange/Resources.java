package bigcount.engine.exchange;

import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.engine.table.WorkerContext;

/**
 * What a merge may use.
 *
 * @param memory the heap of each thread
 * @param window how much of the inputs all threads together may map at a time; 0 for none
 */
public record Resources(int threads, long memory, long window, Scratch scratch) {
  /** For an operator of the merge that runs in a worker. */
  public static Resources of(WorkerContext worker) {
    return new Resources(1, worker.memory(), 0, worker.scratch());
  }

  public Resources onOneThread() {
    return new Resources(1, memory, window, scratch);
  }

  /** For the keys of one partition; as much again goes to their slots and their order. */
  public long forKeys() {
    return memory * 3 / 10;
  }

  /** For the hashes of a whole partition; it comes out of the share of slots and order. */
  public long forSieve() {
    return Math.min(forKeys() / 5, 1 << 30);
  }

  /** For sorting the numbers of one partition. */
  public long forNumbers() {
    return memory * 4 / 10;
  }

  /** For cutting a partition that turned out too large. */
  public long forRewriting() {
    return memory / 4;
  }

  /** For what a sink holds. */
  public long forSink() {
    return memory / 8;
  }

  /** For the keys of B in one partition of a join, or the matches in one window. */
  public long forJoin() {
    return Math.min(memory / 5, Sizes.GB);
  }
}
