package bigcount.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.key.Tuple;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.OutputOrder;

/**
 * Walks merged rows group by group. Threads add up and sort partitions side by side and hand their
 * rows over one after the other, so a group may span any number of partitions.
 */
public abstract class GroupScan {
  /** One row, whose key is the group in hand. */
  protected final Batch group = new Batch();

  private final ByteBuilder groupBytes = new ByteBuilder(0);
  private boolean inGroup;

  /** Rows come in key order. {@code keyFrom} is where the row's key goes on behind its group. */
  protected abstract void add(Batch batch, int row, int keyFrom);

  /** Also gets ready for the next group. */
  protected abstract void endGroup();

  /** With no fields to group by, all rows are one group. */
  public final void run(MergeInput input) {
    int fields = input.keys().groups().size();
    group.size = 1;
    group.kind[0] = Batch.TEXT;
    input.run(Order.BYTES, order -> batch -> accept(batch, fields, order));
    if (inGroup) {
      endGroup();
    }
  }

  private void accept(Batch batch, int fields, OutputOrder order) {
    order.await();
    for (int row = 0; row < batch.size; row++) {
      if (!inGroup || !isInGroup(batch, row)) {
        if (inGroup) {
          endGroup();
        }
        inGroup = true;
        groupBytes.resize(0);
        int end = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], fields);
        groupBytes.add(batch.bytes, batch.from[row], end);
        group.bytes = groupBytes.array();
        group.to[0] = groupBytes.size();
      }
      add(batch, row, batch.from[row] + groupBytes.size());
    }
  }

  /** Each field of a group has its end, so no group is the start of another. */
  private boolean isInGroup(Batch batch, int row) {
    return batch.length(row) >= groupBytes.size()
        && Words.same(batch.bytes, batch.from[row], groupBytes.array(), 0, groupBytes.size());
  }
}
