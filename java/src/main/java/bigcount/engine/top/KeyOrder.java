package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import bigcount.query.Query;
import bigcount.value.ValueStyle;
import bigcount.value.key.Tuple;
import java.util.List;

/**
 * Makes the sort keys that put keys in the order of the types that --type gives them, on one
 * thread.
 */
final class KeyOrder {
  private final GroupOrder fields;
  private final int fieldCount;
  private final boolean falling;
  private final ByteBuilder tuple = new ByteBuilder(0);
  private final ByteBuilder spare = new ByteBuilder(0);

  private KeyOrder(List<ValueStyle> styles, boolean falling) {
    fields = new GroupOrder(styles);
    fieldCount = styles.size();
    this.falling = falling;
  }

  /** Null if the keys stay in the order of their bytes. */
  static KeyOrder of(MergeInput input, Query query) {
    boolean typed = query.order() != Query.Order.NONE && !input.styles().keys().isEmpty();
    return typed
        ? new KeyOrder(input.styles().keys(), query.order() == Query.Order.KEY_DESCENDING)
        : null;
  }

  /** A key is put in order as a group would be, whose last field has an end too. */
  void append(Batch batch, int row, int groupLength, ByteBuilder sortKey) {
    spare.resize(0);
    batch.appendKey(row, spare);
    int last = Tuple.skip(spare.array(), groupLength, spare.size(), fieldCount - 1);
    tuple.resize(0);
    Tuple.addField(
        spare.array(), last, spare.size(), tuple.addShort(spare.array(), groupLength, last));
    int start = sortKey.size();
    fields.append(tuple.array(), 0, tuple.size(), sortKey);
    turn(sortKey, start);
  }

  void restore(byte[] sortKey, int from, int to, ByteBuilder key) {
    spare.resize(0);
    turn(spare.addShort(sortKey, from, to), 0);
    tuple.resize(0);
    fields.restore(spare.array(), 0, spare.size(), tuple);
    int last = Tuple.skip(tuple.array(), 0, tuple.size(), fieldCount - 1);
    Tuple.appendText(tuple.array(), last, tuple.size() - 1, key.addShort(tuple.array(), 0, last));
  }

  private void turn(ByteBuilder bytes, int from) {
    for (int at = from; falling && at < bytes.size(); at++) {
      bytes.array()[at] ^= -1;
    }
  }
}
