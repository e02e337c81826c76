package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.LongSorter;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;
import java.util.Arrays;

/** Adds up the rows of a partition of numbers, which always come out in order. */
final class NumberAggregator {
  private final Resources resources;
  private final Join join;

  /** All ones for descending order, else zero; numbers are sorted XOR this. */
  private final long inversion;

  private final Batch rows = new Batch();
  private final Batch rightRows = new Batch();
  private int nextOnRight;
  private LongSorter sorter;
  private SortedNumbers left;
  private SortedNumbers right;

  NumberAggregator(Resources resources, Join join, Order order) {
    this.resources = resources;
    this.join = join;
    inversion = order.isDescending() ? -1 : 0;
    rows.weighted = true;
    dropArrays();
  }

  private void dropArrays() {
    sorter = new LongSorter();
    left = new SortedNumbers(inversion);
    right = new SortedNumbers(inversion);
  }

  /** The partition must fit {@link Resources#forNumbers}. */
  void aggregate(Partition partition, ChainReader reader, RowSink sink) {
    long held = sorter.memory() + left.memory() + right.memory();
    long needed = partition.sortingCost();
    if (held > needed * 3 / 2 && held + needed > resources.forNumbers()) {
      // Arrays that suited earlier partitions must not pile up beside this one's.
      dropArrays();
    }
    left.load(partition.counts().left(), partition, reader, sorter);
    right.load(partition.counts().right(), partition, reader, sorter);
    if (join == Join.EITHER) {
      for (NumberUnion union = new NumberUnion(left, right); union.list(rows); sink.accept(rows)) {
        restore(partition.type().kind);
      }
      return;
    }
    listRight();
    if (join == Join.ALL && !sink.wantsSingles() && left.isDense()) {
      listRepeats(partition.type().kind, sink);
      return;
    }
    for (int size = left.list(rows.number, rows.count);
        size > 0;
        size = left.list(rows.number, rows.count)) {
      rows.size = join == Join.ALL ? size : keepJoined(size);
      restore(partition.type().kind);
      sink.accept(rows);
    }
  }

  private void listRepeats(byte kind, RowSink sink) {
    long singles = left.denseCount();
    while ((rows.size = left.listRepeats(rows.number, rows.count)) > 0) {
      singles -= rows.size;
      restore(kind);
      sink.accept(rows);
    }
    sink.omitSingles(singles);
  }

  private void listRight() {
    rightRows.size = right.list(rightRows.number, rightRows.count);
    nextOnRight = 0;
  }

  private int keepJoined(int size) {
    int kept = 0;
    for (int row = 0; row < size; row++) {
      long key = rows.number[row];
      while (rightRows.size > 0 && rightRows.number[nextOnRight] < key) {
        if (++nextOnRight == rightRows.size) {
          listRight();
        }
      }
      boolean onRight = rightRows.size > 0 && rightRows.number[nextOnRight] == key;
      rows.number[kept] = key;
      rows.count[kept] = rows.count[row] + (onRight ? rightRows.count[nextOnRight] : 0);
      kept += join.keeps(onRight) ? 1 : 0;
    }
    return kept;
  }

  /**
   * Turns sort keys back into numbers. For descending order their bits were inverted, and integers
   * that had to be sorted among decimals were coded as decimals.
   */
  private void restore(byte kind) {
    Arrays.fill(rows.kind, 0, rows.size, kind);
    for (int row = 0; inversion != 0 && row < rows.size; row++) {
      rows.number[row] ^= inversion;
    }
    for (int row = 0; kind == Batch.DECIMAL && row < rows.size; row++) {
      double value = Decimals.value(rows.number[row]);
      if (Decimals.isInteger(value)) {
        rows.kind[row] = Batch.INTEGER;
        rows.number[row] = (long) value;
      }
    }
  }
}
