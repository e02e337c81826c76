package bigcount.command;

import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Counter;
import bigcount.print.listing.CountRange;
import bigcount.print.listing.Recount;
import java.util.function.Supplier;

/** A command whose merge can be spread over machines, each with a share of the partitions. */
public interface Reducible extends Command {
  /**
   * Merges one share, and writes only the rows that can matter to the answer.
   *
   * @return how many distinct keys the last merge must count without seeing them
   */
  default long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    Recount.run(mergeInput, CountRange.ANY, counters);
    return 0;
  }
}
