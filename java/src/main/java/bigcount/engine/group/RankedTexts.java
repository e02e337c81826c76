package bigcount.engine.group;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.OrderCode;
import bigcount.base.Search;
import bigcount.base.SortableNumber;
import bigcount.base.Vector;

/**
 * A column of values as they were written, ranked in the order of their type. The rank is the
 * value's {@link OrderCode}. Where that is not exact, the text starts with the value as a {@link
 * SortableNumber}, and a zero byte.
 */
public final class RankedTexts {
  private RankedTexts() {}

  /**
   * Gives a row its text, ranked by the same row of some values. With no value there, it goes by
   * bytes.
   */
  public static void set(Vector column, int row, Vector values, byte[] text, int from, int to) {
    ByteBuilder out = column.ownTexts;
    int start = out.size();
    column.values[row] =
        from == to || values.values[row] == ExactSum.ABSENT ? 0 : OrderCode.of(values, row);
    if (!OrderCode.isExact(column.values[row])) {
      values.appendSortable(row, out);
      out.add(0);
    }
    out.addShort(text, from, to);
    column.endText(row, start);
  }

  /**
   * Appends a row of such a column as it is printed: a number in its shortest form, and anything
   * else as it was written.
   */
  public static void append(Vector column, int row, boolean number, ByteBuilder out) {
    if (column.texts.isEmpty(row)) {
      return;
    }
    int from = column.texts.from[row];
    int to = column.texts.to[row];
    boolean exact = OrderCode.isExact(column.values[row]);
    int written = exact ? from : Search.indexOf(column.bytes, from, to, 0) + 1;
    if (!number) {
      out.addShort(column.bytes, written, to);
    } else if (exact) {
      out.add(Decimals.plain(OrderCode.toBigDecimal(column.values[row])));
    } else {
      SortableNumber.appendText(column.bytes, from, written - 1, out);
    }
  }
}
