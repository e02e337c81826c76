package bigcount.query;

import bigcount.merge.Partition;
import java.util.List;

/** A command whose merge can be spread over machines, each with a share of the partitions. */
public interface Reducible extends Query {
  /**
   * Merges the share, and writes only the rows that can matter to the answer.
   *
   * @return how many distinct keys the last merge must count without seeing them
   */
  long reduce(Evidence evidence, List<Partition> share, Bench bench);
}
