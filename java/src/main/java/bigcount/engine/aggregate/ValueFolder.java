package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Slices;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.StateTable;
import bigcount.value.key.Tuple;

/**
 * Folds the merged values of each group into one state: how many they are, and the most frequent.
 * Values are placed by hash, so every thread takes its part of even one giant group. All other rows
 * pass as they are, so that its output can be folded again.
 */
final class ValueFolder implements RowSink {
  private final int groupFields;
  private final boolean[] picksMode;
  private final KeySink counter;
  private final StateTable states;
  private final Batch groups = new Batch();
  private final ByteBuilder offerBytes = new ByteBuilder(0);
  private final Slices[] offers = {new Slices()};

  ValueFolder(Slots slots, MergeInput input, long memory, KeySink counter) {
    this.counter = counter;
    groupFields = input.keys().groups().size();
    picksMode = new boolean[slots.tallied.size()];
    for (int place = 0; place < picksMode.length; place++) {
      picksMode[place] = slots.withMode.contains(slots.tallied.get(place));
    }
    states = new StateTable(Slots.FOLDED, input.merge().partitioning().seed(), memory, counter);
  }

  /** Appends the value of a folded state's pick. */
  static void appendMode(ByteBuilder pick, ByteBuilder out) {
    out.addShort(pick.array(), Math.min(pick.size(), Long.BYTES), pick.size());
  }

  @Override
  public void accept(Batch batch) {
    byte[] bytes = batch.bytes;
    offerBytes.resize(0);
    int values = 0;
    for (int row = 0; row < batch.size; row++) {
      int tag = Tuple.skip(bytes, batch.from[row], batch.to[row], groupFields);
      int place = (bytes[tag] & 0xFF) - Slots.FIRST_VALUE;
      if (place < 0) {
        continue;
      }
      // The merge is done with these bytes, so the tag is changed where it stands.
      bytes[tag] = (byte) (Slots.FIRST_FOLDED + place);
      groups.kind[values] = Batch.TEXT;
      groups.from[values] = batch.from[row];
      groups.to[values] = tag + 1;
      int start = offerBytes.size();
      if (picksMode[place]) {
        offerBytes
            .addWord(Long.reverseBytes(~batch.count[row]))
            .addShort(bytes, tag + 1, batch.to[row]);
      }
      offers[0].set(values++, start, offerBytes.size());
      batch.kind[row] = Batch.NONE;
    }
    groups.bytes = bytes;
    groups.size = values;
    states.add(groups, offerBytes.array(), offers);
    counter.accept(batch);
  }

  @Override
  public void finish() {
    states.flush();
    counter.finish();
  }
}
