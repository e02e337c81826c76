package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.KeyEncoder;
import bigcount.query.Query;
import bigcount.value.ValueStyle;
import bigcount.value.key.Tuple;
import java.util.List;

/**
 * Makes the sort keys that put keys in the order of the types that --type gives them, and some of
 * their fields from the highest, on one thread.
 */
public final class KeyOrder extends KeyEncoder {
  private final GroupOrder fields;
  private final int fieldCount;

  /** A bit for each field whose bytes are inverted. */
  private final long turned;

  private final ByteBuilder tuple = new ByteBuilder(0);
  private final ByteBuilder spare = new ByteBuilder(0);

  private KeyOrder(List<ValueStyle> styles, long turned) {
    fields = new GroupOrder(styles);
    fieldCount = styles.size();
    this.turned = turned;
  }

  /** Null if the keys stay in the order of their bytes, or can be merged in its reverse. */
  static KeyOrder of(MergeInput input, Query query) {
    List<ValueStyle> styles = input.styles().keys();
    boolean falling = query.order() == Query.Order.KEY_DESCENDING;
    boolean typed = query.order() != Query.Order.NONE && of(styles, query.turned()) != null;
    long turned = falling ? ~query.turned() : query.turned();
    return typed || falling && query.limit() < Query.NO_LIMIT ? new KeyOrder(styles, turned) : null;
  }

  /** Null if the keys stay in the order of their bytes. */
  public static KeyOrder of(List<ValueStyle> styles, long turned) {
    return turned == 0 && new GroupOrder(styles).isByteOrder ? null : new KeyOrder(styles, turned);
  }

  @Override
  protected void append(Batch keys, int row, ByteBuilder sortKey) {
    append(keys, row, 0, sortKey);
  }

  /** A key is put in order as a group would be, whose last field has an end too. */
  void append(Batch batch, int row, int groupLength, ByteBuilder sortKey) {
    batch.appendKey(row, spare.clear());
    int last = Tuple.skip(spare.array(), groupLength, spare.size(), fieldCount - 1);
    tuple.clear().addShort(spare.array(), groupLength, last);
    Tuple.addField(spare.array(), last, spare.size(), tuple);
    int start = sortKey.size();
    fields.append(tuple.array(), 0, tuple.size(), sortKey);
    turn(sortKey, start, false);
  }

  void restore(byte[] sortKey, int from, int to, ByteBuilder key) {
    turn(spare.clear().addShort(sortKey, from, to), 0, true);
    fields.restore(spare.array(), 0, spare.size(), tuple.clear());
    int last = Tuple.skip(tuple.array(), 0, tuple.size(), fieldCount - 1);
    Tuple.appendText(tuple.array(), last, tuple.size() - 1, key.addShort(tuple.array(), 0, last));
  }

  private void turn(ByteBuilder key, int from, boolean back) {
    byte[] bytes = key.array();
    // Fields behind the 64th go as that one does.
    long left = turned;
    for (int at = from; left != 0 && at < key.size(); at++) {
      byte other = (byte) (bytes[at] ^ -(left & 1));
      left >>= (back ? other : bytes[at]) == Tuple.FIELD_END ? 1 : 0;
      bytes[at] = other;
    }
  }
}
