package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.engine.group.GroupScan;
import bigcount.engine.table.GroupState;

/**
 * A reducer's scan of rows in key order. It writes one state for each group, and its runs as they
 * are.
 */
final class StateCombiner extends GroupScan {
  private final GroupState state;
  private final KeySink counter;
  private final Batch rows = new Batch();
  private final ByteBuilder keys = new ByteBuilder(0);

  StateCombiner(Slots slots, KeySink counter) {
    state = new GroupState(slots.shape());
    this.counter = counter;
  }

  @Override
  protected void add(Batch batch, int row, int keyFrom) {
    if (batch.bytes[keyFrom] == Slots.STATE) {
      state.add(batch.bytes, keyFrom + 1, batch.count[row]);
    } else {
      int start = keys.size();
      rows.addText(
          keys.addShort(batch.bytes, batch.from[row], batch.to[row]),
          start,
          batch.count[row],
          counter);
    }
  }

  @Override
  protected void endGroup() {
    int start = keys.size();
    state.append(keys.addShort(group.bytes, 0, group.to[0]).add(Slots.STATE));
    rows.addText(keys, start, 1, counter);
    state.clear();
  }

  @Override
  protected void finish() {
    rows.flushTo(counter);
    counter.finish();
  }
}
