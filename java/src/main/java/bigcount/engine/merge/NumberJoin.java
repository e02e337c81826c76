package bigcount.engine.merge;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.query.Join;
import java.util.List;

/**
 * Lists the numbers of a partition that a join keeps. Those of either side get their {@link
 * Aggregate#SIDES}.
 */
final class NumberJoin {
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
      long count = 0;
      while (size > 0 && keys[next] <= key) {
        count = keys[next] == key ? counts[next] : 0;
        if (++next == size) {
          size = numbers.list(keys, counts);
          next = 0;
        }
      }
      return count;
    }
  }

  private final Cursor left;
  private final Cursor right;
  private final Join join;

  /** Both sides must be loaded. */
  NumberJoin(SortedNumbers left, SortedNumbers right, Join join) {
    this.join = join;
    this.left = new Cursor(left);
    this.right = new Cursor(right);
  }

  /** Fills the batch with the next numbers; false at the end. */
  boolean list(Batch rows) {
    boolean either = join == Join.EITHER;
    rows.carry(either ? Aggregate.SIDES : List.of());
    int row = 0;
    while (row < Batch.ROWS && (left.size > 0 || either && right.size > 0)) {
      long key = either ? Math.min(left.key(), right.key()) : left.key();
      long onLeft = left.take(key);
      long onRight = right.take(key);
      rows.number[row] = key;
      rows.count[row] = onLeft + onRight;
      if (either) {
        rows.columns[0].set(row, onLeft);
        rows.columns[1].set(row, onRight);
      }
      row += join.keeps(onRight > 0) ? 1 : 0;
    }
    rows.size = row;
    return row > 0;
  }
}
