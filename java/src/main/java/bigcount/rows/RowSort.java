package bigcount.rows;

import bigcount.base.Sizes;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Resources;
import bigcount.output.Destination;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The merge's side of a sort: threads sort ranges side by side, and write them in order. */
public final class RowSort {
  private RowSort() {}

  /** Writes every record, and returns the line for --stats. */
  public static String write(MergeInput mergeInput, boolean reverse, Destination destination) {
    Merge merge = mergeInput.merge();
    Resources resources = merge.resources();
    MergeInput.Inputs inputs = mergeInput.inputs();
    RecordOutput target =
        new RecordOutput(destination, inputs.sources(), inputs.layouts(), resources.scratch());
    if (!target.isStaged()) {
      merge.verify();
    }
    List<RangeSorter.Range> ranges =
        RangeSorter.ranges(merge.counts().left(), merge.partitioning().splitters(), reverse);
    OrderedOutput output = new OrderedOutput(target, resources.forSink());
    AtomicInteger next = new AtomicInteger();
    AtomicLong written = new AtomicLong();
    output.run(
        Sizes.clamp(ranges.size(), 1, resources.threads()),
        thread -> {
          try (RangeSorter sorter = new RangeSorter(resources, reverse, output)) {
            for (int at = next.getAndIncrement(); at < ranges.size(); at = next.getAndIncrement()) {
              sorter.write(ranges.get(at), at);
            }
            written.addAndGet(sorter.writtenRecords);
          }
        });
    String account =
        new RowProof(mergeInput.totals(), inputs.layouts()).account(written.get(), 0, true);
    target.commit();
    return account;
  }
}
