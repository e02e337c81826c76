package bigcount.engine.rows;

import bigcount.base.Sizes;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Resources;
import bigcount.io.output.OrderedWriter;
import bigcount.print.Destination;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The merge's side of a sort: threads sort ranges side by side, and write them in order.
 *
 * <p>Records have ranges of their own, apart from the counted rows. That saves half the processor
 * time of sorting each as a tuple of its key and itself.
 */
public final class RowSort {
  private static final long LARGEST_UNSHARED = 16 * Sizes.MB;

  private RowSort() {}

  /** Writes every record, and returns the line for --stats. */
  public static String write(MergeInput mergeInput, boolean reverse, Destination destination) {
    Merge merge = mergeInput.merge();
    Resources resources = merge.resources();
    MergeInput.Inputs inputs = mergeInput.inputs();
    RecordOutput target =
        new RecordOutput(destination, inputs.sources(), inputs.layouts(), resources);
    if (!target.isStaged()) {
      merge.verify();
    }
    List<KeyRange> ranges = balanced(merge, reverse);
    OrderedWriter output = target.pieces;

    AtomicLong written = new AtomicLong();
    output.turns.run(
        Sizes.clamp(ranges.size(), 1, resources.threads()),
        thread -> {
          RangeSorter sorter = new RangeSorter(resources, reverse, output);
          for (int at = output.turns.take(); at < ranges.size(); at = output.turns.take()) {
            sorter.write(ranges.get(at), at);
          }
          written.addAndGet(sorter.writtenRecords);
        });
    return target.commit(mergeInput.totals(), written.get(), 0, true);
  }

  /**
   * The planner sees only the start of a stream, so one range may get most of it. That is cut
   * first, or one thread would sort it all.
   */
  private static List<KeyRange> balanced(Merge merge, boolean reverse) {
    Resources resources = merge.resources();
    long share = merge.counts().bytes() / (resources.threads() + 1);
    List<KeyRange> ranges = new ArrayList<>();
    for (KeyRange range :
        KeyRange.of(merge.counts().left(), merge.partitioning().splitters(), reverse)) {
      if (range.bytes() > share
          && !range.oneKey()
          && (!range.fits(resources) || range.bytes() > LARGEST_UNSHARED)) {
        ranges.addAll(range.cut(resources.scratch().newFile(), resources, reverse));
      } else {
        ranges.add(range);
      }
    }
    return ranges;
  }
}
