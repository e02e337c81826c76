package bigcount.engine.merge;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.io.countfile.Chain;
import bigcount.query.Join;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Gives rows the two columns of {@link Join#EITHER}: the key's weight on the left, and that on the
 * right. A weight is the row's sum if it has one, and else its count.
 */
public final class SideWeights {
  public static final List<Aggregate> COLUMNS = List.of(Aggregate.SUM, Aggregate.SUM);

  private final Batch rows = new Batch();
  private Set<Chain> right;

  SideWeights() {
    rows.carry(COLUMNS);
    rows.weighted = true;
  }

  /** Returns the chains of both sides, whose rows come next. */
  List<Chain> start(Counts counts) {
    right = new HashSet<>(counts.right());
    return counts.all();
  }

  /** The text rows of a chain, with nothing in the other side's column. */
  Batch of(Batch batch, Chain chain) {
    int side = right.contains(chain) ? 1 : 0;
    rows.bytes = batch.bytes;
    rows.size = batch.size;
    System.arraycopy(batch.kind, 0, rows.kind, 0, batch.size);
    System.arraycopy(batch.from, 0, rows.from, 0, batch.size);
    System.arraycopy(batch.to, 0, rows.to, 0, batch.size);
    System.arraycopy(batch.count, 0, rows.count, 0, batch.size);

    Arrays.fill(rows.columns[1 - side].values, 0, batch.size, 0);
    for (int row = 0; row < batch.size; row++) {
      if (batch.columns.length > 0) {
        rows.columns[side].copy(row, batch.columns[0], row);
      } else {
        rows.columns[side].set(row, batch.count[row]);
      }
    }
    return rows;
  }
}
