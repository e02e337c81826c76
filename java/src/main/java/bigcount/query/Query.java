package bigcount.query;

import bigcount.base.KeySink;
import bigcount.merge.Join;

/** A command: what its workers do with keys, and how it draws its answer from what they wrote. */
public interface Query {
  /** How an answer ended. */
  enum Result {
    DONE,
    NOTHING_FOUND,
    /** The workers must read the input again, with the notes that the answer left. */
    ANOTHER_PASS
  }

  /** What a command asks of the way its input is read. */
  enum Need {
    /** Counts, however they are partitioned. */
    COUNTS,
    /** Counts that are cheap to list in key order. */
    ORDERED_COUNTS,
    /** Counts of an input that can be read many times. */
    PASSES,
    /** The records themselves, in order; saved counts will not do. */
    RECORDS
  }

  default Need need() {
    return Need.COUNTS;
  }

  /** Anything but {@link Join#ALL} takes exactly two inputs. */
  default Join join() {
    return Join.ALL;
  }

  /** Fails before any work if the answer could not be delivered. */
  void check();

  /** Where one thread of a worker puts its keys. */
  default KeySink sink(Bench bench) {
    return bench.counter();
  }

  /** Whether the merge may pass over all but a few keys. */
  default boolean wantsOnlyLeaders() {
    return false;
  }

  /** Whether the command keeps records whose value is missing. */
  default boolean keepsKeyless() {
    return false;
  }

  Result answer(Evidence evidence);
}
