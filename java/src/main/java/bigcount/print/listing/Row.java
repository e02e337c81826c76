package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * A row kept beyond its batch. Rows sort as count prints them.
 *
 * @param text the stored or, for an integer among text, the printed key; null for a long or a
 *     double under --numeric
 */
public record Row(long count, byte kind, long number, byte[] text) implements Comparable<Row> {
  @Override
  public int compareTo(Row other) {
    if (count != other.count) {
      return Long.compare(other.count, count);
    }
    return text == null && other.text == null
        ? Decimals.compare(kind, number, other.kind, other.number)
        : text != null && other.text != null
            ? Arrays.compareUnsigned(text, other.text)
            : side() - other.side();
  }

  /** Under --numeric, text is a number beyond the longs: -1 below them, 1 above. */
  private int side() {
    return text == null ? 0 : (text[0] & 0xFF) < SortableNumber.ZERO ? -1 : 1;
  }

  /** A batch of just this row. */
  public Batch in(Batch batch) {
    batch.size = 1;
    batch.weighted = true;
    batch.kind[0] = kind;
    batch.number[0] = number;
    batch.count[0] = count;
    if (kind == Batch.TEXT) {
      batch.bytes = Words.padded(text);
      batch.from[0] = 0;
      batch.to[0] = text.length;
    }
    return batch;
  }
}
