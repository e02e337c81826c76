package bigcount.engine.merge;

import bigcount.base.Aggregate;
import bigcount.base.Batch;

/** Lists the numbers that are on either side of a partition, with their {@link Aggregate#SIDES}. */
final class NumberUnion {
  /** One side's numbers, a batch at a time. */
  private static final class Cursor {
    private final SortedNumbers numbers;
    private final long[] keys = new long[Batch.CAPACITY];
    private final long[] counts = new long[Batch.CAPACITY];
    private int size;
    private int next;

    Cursor(SortedNumbers numbers) {
      this.numbers = numbers;
      size = numbers.list(keys, counts);
    }

    long key() {
      return size == 0 ? Long.MAX_VALUE : keys[next];
    }

    /** Moves past the key and returns its count, or returns 0 if this side lacks it. */
    long take(long key) {
      if (size == 0 || keys[next] != key) {
        return 0;
      }
      long count = counts[next];
      if (++next == size) {
        size = numbers.list(keys, counts);
        next = 0;
      }
      return count;
    }
  }

  private final Cursor left;
  private final Cursor right;

  /** Both sides must be loaded. */
  NumberUnion(SortedNumbers left, SortedNumbers right) {
    this.left = new Cursor(left);
    this.right = new Cursor(right);
  }

  /** Fills the batch with the next numbers; false at the end. */
  boolean list(Batch rows) {
    rows.carry(Aggregate.SIDES);
    int row = 0;
    for (; row < Batch.ROWS && left.size + right.size > 0; row++) {
      long key = Math.min(left.key(), right.key());
      long onLeft = left.take(key);
      long onRight = right.take(key);
      rows.number[row] = key;
      rows.count[row] = onLeft + onRight;
      rows.columns[0].set(row, onLeft);
      rows.columns[1].set(row, onRight);
    }
    rows.size = row;
    return row > 0;
  }
}
