package bigcount.engine.table;

import bigcount.base.Batch;

/**
 * Some text rows of a batch, with their hashes. Each step takes out the rows that it deals with.
 */
public final class HashedRows {
  private static final int[] EVERY_ROW = new int[Batch.CAPACITY];

  static {
    for (int row = 0; row < EVERY_ROW.length; row++) {
      EVERY_ROW[row] = row;
    }
  }

  final int[] rows = new int[Batch.CAPACITY];

  /** By row of the batch. */
  public final int[] hashes = new int[Batch.CAPACITY];

  int size;

  public boolean isEmpty() {
    return size == 0;
  }

  /** Takes all the text rows, and leaves their hashes to the caller. */
  void select(Batch batch) {
    if (batch.rowsOf(Batch.TEXT) == batch.size) {
      System.arraycopy(EVERY_ROW, 0, rows, 0, batch.size);
      size = batch.size;
    } else {
      selectSome(batch);
    }
  }

  /** Takes over the rows that another has of a batch of this size. */
  void copy(HashedRows other, int batchSize) {
    size = other.size;
    System.arraycopy(other.rows, 0, rows, 0, size);
    System.arraycopy(other.hashes, 0, hashes, 0, batchSize);
  }

  private void selectSome(Batch batch) {
    byte[] kinds = batch.kind;

    int[] chosen = rows;
    int count = 0;
    for (int row = 0, end = batch.size; row < end; row++) {
      chosen[count] = row;
      count += (kinds[row] & 0xFF ^ Batch.TEXT) - 1 >>> 31;
    }
    size = count;
  }
}
