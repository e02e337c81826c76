package bigcount.engine.top;

import bigcount.base.Aggregate;
import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.RangeSorter;
import bigcount.engine.merge.MergeInput;
import bigcount.io.countfile.StoredColumns;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.value.key.Tuple;
import java.util.Arrays;
import java.util.Collections;

/** Turns what a {@link KeyWeigher} offered back into merged rows, on one thread. */
final class KeyDecoder {
  private final GroupOrder order;
  private final KeyOrder keyOrder;
  private final ByteBuilder key = new ByteBuilder(0);
  private final OneRow decoded = new OneRow();
  private final OneRow group = new OneRow().of(new byte[Words.SLACK], 0, 1);

  /** Of the group in hand; with no keys while there is none. */
  private GroupTotals totals;

  private boolean started;

  KeyDecoder(MergeInput input, Query query) {
    keyOrder = KeyOrder.of(input, query);
    order = new GroupOrder(input);
    int sums = query.join() == Join.EITHER ? 2 : input.keys().isSummed() ? 1 : 0;
    decoded.carry(Collections.nCopies(sums, Aggregate.SUM));
  }

  /** False, with only the group in {@link #key}, if the row is a heading. */
  private boolean decode(KeyedRows rows, int row) {
    int to = rows.to[row];
    int groupEnd = order.restore(rows.bytes, rows.from[row], to, key.clear());
    if (groupEnd == to) {
      return false;
    }
    int keyStart = Tuple.skip(rows.bytes, groupEnd, to, 1);
    if (keyOrder == null) {
      key.addShort(rows.bytes, keyStart, to);
    } else {
      keyOrder.restore(rows.bytes, keyStart, to, key);
    }
    StoredColumns.detach(decoded.of(rows.bytes, rows.payloadTo[row], 0), 0);
    decoded.of(key.array(), key.size(), Words.get(rows.bytes, rows.payloadFrom[row]));
    return true;
  }

  RangeSorter.Format printing(RowFormat format) {
    return (rows, row, out) -> {
      if (decode(rows, row)) {
        format.print(decoded, 0, decoded.count[0], out);
      }
    };
  }

  /**
   * Hands on each group, once its headings are added up, and then its rows.
   *
   * @param all the totals of all keys, if they have no groups
   */
  void read(TopN top, GroupTotals all, TopKeys.Reader reader) {
    totals = all;
    top.read(
        (rows, row) -> {
          if (decode(rows, row)) {
            startGroup(reader);
            reader.add(decoded);
          } else {
            addHeading(rows, row, reader);
          }
        });
    endGroup(reader);
  }

  private void addHeading(KeyedRows rows, int row, TopKeys.Reader reader) {
    if (!Arrays.equals(key.array(), 0, key.size(), group.bytes, 0, group.length(0))) {
      endGroup(reader);
      group.of(Words.padded(key.array(), 0, key.size()), key.size(), 1);
    }
    totals.addStored(Ascii.text(rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]));
  }

  private void startGroup(TopKeys.Reader reader) {
    if (!started && totals.keys > 0) {
      reader.startGroup(group, totals);
      started = true;
    }
  }

  private void endGroup(TopKeys.Reader reader) {
    startGroup(reader);
    if (started) {
      reader.endGroup();
      totals = new GroupTotals();
    }
    started = false;
  }
}
