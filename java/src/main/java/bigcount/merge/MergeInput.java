package bigcount.merge;

import bigcount.base.Scratch;
import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.key.KeyProfile;
import bigcount.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that the workers found, checked and ready to merge.
 *
 * @param hiddenKeys distinct keys that reducers counted and did not pass on
 * @param outputs what map's program wrote for each chunk, in input order
 */
public record MergeInput(
    Merge merge,
    KeyProfile keys,
    Totals totals,
    Inputs inputs,
    Passes passes,
    long hiddenKeys,
    List<ProgramOutput> outputs) {
  /**
   * The inputs, and the layouts of those that are no saved counts, in order.
   *
   * @param leftTotals what became of their records, leaving out those of a join's right side
   */
  public record Inputs(List<Source> sources, List<Layout> layouts, Totals leftTotals) {
    public List<String> names() {
      List<String> names = new ArrayList<>();
      for (Source source : sources) {
        names.add(source.name());
      }
      return names;
    }
  }

  /** A file, with the length and the CRC-32C of the bytes that were written to it. */
  public record ProgramOutput(Path file, long length, long checksum, boolean keptForResuming) {}

  /** What a command of several passes remembers from one to the next. */
  public interface Passes {
    /** Empty in the first pass. */
    long[] notes();

    void leaveNotes(long[] notes);
  }

  public MergeInput with(Merge other) {
    return new MergeInput(other, keys, totals, inputs, passes, hiddenKeys, outputs);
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
