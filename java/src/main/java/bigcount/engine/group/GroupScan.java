package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.value.key.Tuple;

/**
 * Walks merged rows group by group. Threads add up and sort partitions side by side, and a group
 * may span any number of partitions.
 */
public abstract class GroupScan {
  /** One row, whose key is the group in hand. */
  protected final Batch group = new Batch();

  /** What it has printed of its groups, for {@link ParallelScan} to write in their order. */
  protected final ByteBuilder text = new ByteBuilder(0);

  private final ByteBuilder groupBytes = new ByteBuilder(0);
  private boolean inGroup;

  protected GroupScan() {
    group.size = 1;
    group.kind[0] = Batch.TEXT;
    group.bytes = groupBytes.array();
  }

  /** Rows come in key order. {@code keyFrom} is where the row's key goes on behind its group. */
  protected abstract void add(Batch batch, int row, int keyFrom);

  /** Also gets ready for the next group. */
  protected abstract void endGroup();

  /** Called once, after the last group. */
  protected void finish() {}

  /** Takes every group, one after the other. With no fields to group by, all rows are one group. */
  public final void runAlone(MergeInput input) {
    int fields = input.keys().groups().size();
    input.run(
        Order.BYTES,
        order ->
            batch -> {
              order.await();
              take(batch, 0, fields);
            });
    leaveGroup();
    finish();
  }

  /** Takes the rows from {@code first} on. */
  final void take(Batch batch, int first, int fields) {
    for (int row = first; row < batch.size; row++) {
      if (!inGroup || !startsWith(batch, row, groupBytes)) {
        leaveGroup();
        inGroup = true;
        copyGroup(batch, row, fields, groupBytes);
        group.bytes = groupBytes.array();
        group.to[0] = groupBytes.size();
      }
      add(batch, row, batch.from[row] + groupBytes.size());
    }
  }

  final void leaveGroup() {
    if (inGroup) {
      endGroup();
    }
    inGroup = false;
  }

  static void copyGroup(Batch batch, int row, int fields, ByteBuilder group) {
    group.resize(0);
    group.addShort(
        batch.bytes,
        batch.from[row],
        Tuple.skip(batch.bytes, batch.from[row], batch.to[row], fields));
  }

  /** Each field of a group has its end, so no group is the start of another. */
  static boolean startsWith(Batch batch, int row, ByteBuilder group) {
    return batch.length(row) >= group.size()
        && Words.same(batch.bytes, batch.from[row], group.array(), 0, group.size());
  }
}
