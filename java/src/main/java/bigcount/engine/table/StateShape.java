package bigcount.engine.table;

import bigcount.base.Aggregate;
import java.util.Collections;
import java.util.List;

/**
 * What is kept of each group, beside its count: some exact sums, and some picks. A pick is the
 * least or the greatest of the byte strings that it was offered, and each string is made so that
 * this is the wanted one. {@link GroupState} has the layout of a row.
 *
 * @param greatest for each pick, whether it keeps the greatest
 */
public record StateShape(int sums, List<Boolean> greatest) {
  public int picks() {
    return greatest.size();
  }

  /** The columns of the batches that a {@link StateTable} takes. */
  public List<Aggregate> columns() {
    return Collections.nCopies(sums, Aggregate.SUM);
  }
}
