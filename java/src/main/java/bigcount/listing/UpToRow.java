package bigcount.listing;

import bigcount.base.Batch;
import java.util.Arrays;

/**
 * Selects the rows of count's table down to one of which only the start of the key is known. A few
 * more may pass: those whose keys start the same, and numbers with the same count.
 */
public record UpToRow(Row last) implements Recount.Selection {
  @Override
  public long least() {
    return last.count();
  }

  @Override
  public boolean keeps(Batch batch, int row) {
    if (batch.count[row] != last.count() || batch.kind[row] != Batch.TEXT) {
      return batch.count[row] >= last.count();
    }
    byte[] start = last.text();
    int from = batch.from[row];
    int to = Math.min(batch.to[row], from + start.length);
    return Arrays.compareUnsigned(batch.bytes, from, to, start, 0, start.length) <= 0;
  }
}
