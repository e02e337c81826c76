package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;

/** Gives keys another form, such as the one in which they are stored and sorted. For one thread. */
public abstract class KeyEncoder {
  private final Batch encoded = new Batch();
  private final ByteBuilder keys = new ByteBuilder(0);
  private final int[] keyed = new int[Batch.CAPACITY];

  /** Appends the new form of a row's key. */
  protected abstract void append(Batch batch, int row, ByteBuilder out);

  /** The same rows with their new keys, until the next call. */
  public final Batch of(Batch batch) {
    encoded.copyKeys(batch);
    return encode(batch, keyed, batch.listKeyed(keyed));
  }

  /** The chosen rows in their places, with their counts and columns, until the next call. */
  final Batch encode(Batch batch, int[] rows, int count) {
    keys.clear();
    for (int index = 0; index < count; index++) {
      int row = rows[index];
      encoded.from[row] = keys.size();
      append(batch, row, keys);
      encoded.to[row] = keys.size();
      encoded.count[row] = batch.countOf(row);
    }
    encoded.bytes = keys.array();
    encoded.weighted = true;
    encoded.shareColumns(batch);
    return encoded;
  }
}
