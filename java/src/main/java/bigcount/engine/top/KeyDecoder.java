package bigcount.engine.top;

import bigcount.base.Aggregate;
import bigcount.base.ByteBuilder;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.merge.MergeInput;
import bigcount.query.Query;
import bigcount.value.key.Tuple;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Turns what a {@link KeyWeigher} offered back into merged rows, on one thread. */
final class KeyDecoder {
  private final GroupOrder order;
  private final KeyOrder keyOrder;
  private final ByteBuilder key = new ByteBuilder(0);
  private final OneRow decoded = new OneRow();

  KeyDecoder(MergeInput input, Query query, List<Aggregate> columns) {
    keyOrder = KeyOrder.of(input, query);
    order = new GroupOrder(input);
    decoded.carry(columns);
  }

  /** False, with only the group in {@link #key}, if the row is a heading. */
  private boolean decode(KeyedRows rows, int row) {
    key.resize(0);
    int to = rows.to[row];
    int groupEnd = order.restore(rows.bytes, rows.from[row], to, key);
    if (groupEnd == to) {
      return false;
    }
    int keyStart = Tuple.skip(rows.bytes, groupEnd, to, 1);
    if (keyOrder == null) {
      key.addShort(rows.bytes, keyStart, to);
    } else {
      keyOrder.restore(rows.bytes, keyStart, to, key);
    }
    int at = rows.payloadFrom[row];
    decoded.of(key.array(), key.size(), Words.get(rows.bytes, at));
    for (Vector column : decoded.columns) {
      at += Long.BYTES;
      column.values[0] = Words.get(rows.bytes, at);
      if (column.isWide(0)) {
        int length = (int) Words.get(rows.bytes, at + Long.BYTES);
        column.startWide(0).add(rows.bytes, at + 2 * Long.BYTES, at + 2 * Long.BYTES + length);
        at += Long.BYTES + length;
      }
    }
    return true;
  }

  TopN.Format printing(RowFormat format) {
    return (rows, row, out) -> {
      if (decode(rows, row)) {
        format.print(decoded, 0, decoded.count[0], out);
      }
    };
  }

  /** Adds up the headings of each group, and then hands on the group and its rows. */
  final class Groups implements TopN.Reader {
    private final TopKeys.Reader groups;

    private final ByteBuilder name = new ByteBuilder(0);
    private final OneRow group = new OneRow();

    /** With no keys while no group is in hand. */
    private GroupTotals totals;

    private boolean started;

    /** The totals are those of all keys, if they have no groups. */
    Groups(TopKeys.Reader groups, GroupTotals totals) {
      this.groups = groups;

      this.totals = totals;
    }

    @Override
    public void add(KeyedRows rows, int row) {
      if (decode(rows, row)) {
        startGroup();
        groups.add(decoded);
        return;
      }
      if (!Arrays.equals(key.array(), 0, key.size(), name.array(), 0, name.size())) {
        endGroup();
        name.resize(0);
        name.add(key.array(), 0, key.size());
      }
      int from = rows.payloadFrom[row];
      totals.addStored(
          new String(rows.bytes, from, rows.payloadTo[row] - from, StandardCharsets.ISO_8859_1));
    }

    private void startGroup() {
      if (!started && totals.keys > 0) {
        groups.startGroup(group.of(name.array(), name.size(), totals.records), totals);
        started = true;
      }
    }

    void endGroup() {
      startGroup();
      if (started) {
        groups.endGroup();
        totals = new GroupTotals();
      }
      started = false;
    }
  }
}
