package bigcount.command;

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
  long reduce(MergeInput mergeInput, List<Partition> share, WorkerContext context);
}
