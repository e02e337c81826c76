package bigcount.command;

import bigcount.listing.CountRange;
import bigcount.listing.Recount;
import bigcount.merge.MergeInput;
import bigcount.merge.Partition;
import bigcount.table.WorkerContext;
import java.util.List;

/** A command whose merge can be spread over machines, each with a share of the partitions. */
public interface Reducible extends Command {
  /**
   * Merges the share, and writes only the rows that can matter to the answer.
   *
   * @return how many distinct keys the last merge must count without seeing them
   */
  default long reduce(MergeInput mergeInput, List<Partition> share, WorkerContext context) {
    Recount.run(mergeInput, share, CountRange.ANY, context);
    return 0;
  }
}
