package bigcount.engine.top;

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
  private final ByteBuilder rising = new ByteBuilder(0);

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
  void append(byte[] key, int from, int to, ByteBuilder sortKey) {
    int last = Tuple.skip(key, from, to, fieldCount - 1);
    tuple.resize(0);
    Tuple.addField(key, last, to, tuple.addShort(key, from, last));
    int start = sortKey.size();
    fields.append(tuple.array(), 0, tuple.size(), sortKey);
    turn(sortKey, start);
  }

  void restore(byte[] sortKey, int from, int to, ByteBuilder key) {
    rising.resize(0);
    turn(rising.addShort(sortKey, from, to), 0);
    tuple.resize(0);
    fields.restore(rising.array(), 0, rising.size(), tuple);
    int last = Tuple.skip(tuple.array(), 0, tuple.size(), fieldCount - 1);
    Tuple.appendText(tuple.array(), last, tuple.size() - 1, key.addShort(tuple.array(), 0, last));
  }

  private void turn(ByteBuilder bytes, int from) {
    for (int at = from; falling && at < bytes.size(); at++) {
      bytes.array()[at] ^= -1;
    }
  }
}
