package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.engine.table.KeyEncoder;
import bigcount.engine.top.GroupOrder;
import bigcount.value.ValueStyle;
import bigcount.value.key.Tuple;
import java.util.List;

/**
 * The keys of groups, on one thread. In a table that adds up records, a key is the {@link Tuple} of
 * the group's fields, so a single field is hashed where it lies. Only a group that leaves the table
 * is given the sort key of its {@link GroupOrder}.
 */
public final class GroupKeys extends KeyEncoder {
  private final int fields;
  private final GroupOrder order;
  private final ByteBuilder tuple = new ByteBuilder(0);

  public GroupKeys(List<ValueStyle> groups) {
    fields = groups.size();
    order = new GroupOrder(groups);
  }

  /**
   * Makes the groups with which some keys start the keys of other rows, and notes where the rest of
   * each key lies.
   */
  public void split(Batch keys, Batch groups, Slices rest) {
    byte[] bytes = keys.bytes;
    groups.bytes = bytes;
    groups.size = keys.size;
    for (int row = 0; row < keys.size; row++) {
      groups.kind[row] = keys.kind[row];
      if (keys.kind[row] == Batch.NONE) {
        rest.set(row, 0, 0);
        continue;
      }
      int last = Tuple.skip(bytes, keys.from[row], keys.to[row], fields - 1);
      int end = fields == 0 ? last : Tuple.fieldEnd(bytes, last, keys.to[row]);
      rest.set(row, fields == 0 ? end : Math.min(end + 1, keys.to[row]), keys.to[row]);
      groups.from[row] = keys.from[row];
      groups.to[row] =
          Search.hasByteBelow(bytes, last, end, ' ') ? unescape(bytes, last, end) : end;
    }
  }

  private int unescape(byte[] bytes, int from, int to) {
    Tuple.appendText(bytes, from, to, tuple.clear());
    System.arraycopy(tuple.array(), 0, bytes, from, tuple.size());
    return from + tuple.size();
  }

  /** Appends a row's group so that more can follow it. */
  public ByteBuilder appendOpen(Batch groups, int row, ByteBuilder out) {
    int last = Tuple.skip(groups.bytes, groups.from[row], groups.to[row], fields - 1);
    if (fields > 1) {
      out.addShort(groups.bytes, groups.from[row], last);
    }
    if (fields > 0) {
      Tuple.addField(groups.bytes, last, groups.to[row], out);
    }
    return out;
  }

  @Override
  protected void append(Batch groups, int row, ByteBuilder sortKey) {
    appendOpen(groups, row, order.isByteOrder ? sortKey : tuple.clear());
    if (!order.isByteOrder) {
      order.append(tuple.array(), 0, tuple.size(), sortKey);
    }
  }
}
