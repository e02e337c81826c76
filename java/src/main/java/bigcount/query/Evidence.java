package bigcount.query;

import bigcount.base.Scratch;
import bigcount.base.Totals;
import bigcount.countfile.KeyProfile;
import bigcount.merge.Merge;
import bigcount.merge.Order;
import java.util.List;

/**
 * Everything that the workers found, checked and ready to merge.
 *
 * @param hiddenKeys distinct keys that reducers counted and did not pass on
 */
public record Evidence(
    Merge merge, KeyProfile keys, Totals totals, Inputs inputs, Passes passes, long hiddenKeys) {
  /** The inputs' names, and the different header rows that they have. */
  public record Inputs(List<String> names, List<byte[]> headers) {}

  /** What a command of several passes remembers from one to the next. */
  public interface Passes {
    /** Empty in the first pass. */
    long[] notes();

    void leaveNotes(long[] notes);
  }

  Evidence with(Merge other) {
    return new Evidence(other, keys, totals, inputs, passes, hiddenKeys);
  }

  public Scratch scratch() {
    return merge.resources().scratch();
  }

  /** The heap that the sink of each merge thread may hold. */
  public long sinkMemory() {
    return merge.resources().forSink();
  }

  public Order keyOrder() {
    return Order.ofKeys(keys.numeric(), false);
  }
}
