package bigcount.merge;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.KeySink;
import bigcount.countfile.ChainReader;
import bigcount.table.LongSorter;

/** Adds up the rows of a partition of numbers by sorting them, so they always come out in order. */
final class NumberAggregator {
  private final Resources resources;
  private final Join join;

  /** Keys are sorted XOR this, and all ones reverses their order. */
  private final long flip;

  private final Batch rows = new Batch();
  private LongSorter sorter = new LongSorter();
  private SortedNumbers left = new SortedNumbers();
  private SortedNumbers right = new SortedNumbers();
  private boolean moreOnRight;

  NumberAggregator(Resources resources, Join join, Order order) {
    this.resources = resources;
    this.join = join;
    flip = order.isDescending() ? -1 : 0;
  }

  /** The partition must fit {@link Resources#forNumbers}. */
  void aggregate(Partition partition, ChainReader reader, KeySink sink) {
    long held = sorter.memory() + left.memory() + right.memory();
    if (held > partition.sortingCost() * 3 / 2
        && held + partition.sortingCost() > resources.forNumbers()) {
      // Arrays that suited earlier partitions must not pile up beside this one's.
      sorter = new LongSorter();
      left = new SortedNumbers();
      right = new SortedNumbers();
    }
    left.load(partition.counts().left(), partition, flip, reader, sorter);
    right.load(partition.counts().right(), partition, flip, reader, sorter);
    moreOnRight = right.next();
    for (boolean more = true; more; ) {
      more = fillRows(partition.lane().kind);
      if (partition.lane().kind == Batch.DECIMAL) {
        restoreIntegers();
      }
      rows.flushTo(sink);
    }
  }

  private boolean fillRows(byte kind) {
    int size = 0;
    while (size < Batch.ROWS && left.next()) {
      while (moreOnRight && right.key < left.key) {
        moreOnRight = right.next();
      }
      boolean onRight = moreOnRight && right.key == left.key;
      if (join.keeps(onRight)) {
        rows.kind[size] = kind;
        rows.number[size] = left.key ^ flip;
        rows.count[size++] = onRight ? left.count + right.count : left.count;
      }
    }
    rows.size = size;
    return size == Batch.ROWS;
  }

  /** To be put in order among decimals, integers travel in their lane. */
  private void restoreIntegers() {
    for (int row = 0; row < rows.size; row++) {
      double value = Decimals.value(rows.number[row]);
      if (Decimals.isInteger(value)) {
        rows.kind[row] = Batch.INTEGER;
        rows.number[row] = (long) value;
      }
    }
  }
}
