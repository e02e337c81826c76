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

  private final Join join;

  /** All ones for descending order, else zero; numbers are sorted XOR this. */
  private final long inversion;

  private final Batch rows = new Batch();

  private final LongSorter sorter = new LongSorter();
  private final SortedNumbers left;
  private final SortedNumbers right;

  NumberAggregator(Join join, Order order) {
    this.join = join;
    inversion = order.isDescending() ? -1 : 0;
    rows.weighted = true;

    left = new SortedNumbers(inversion);
    right = new SortedNumbers(inversion);
  }

  /** Whether arrays that suited earlier partitions would pile up beside those that are needed. */
  boolean holdsTooMuch(long needed, long memory) {
    long held = sorter.memory() + left.memory() + right.memory();
    return held > needed * 3 / 2 && held + needed > memory;
  }

  /** The partition must fit {@link Resources#forNumbers}. */
  void aggregate(Partition partition, ChainReader reader, RowSink sink) {
    left.load(partition.counts().left(), partition, reader, sorter);
    byte kind = partition.type().kind;
    if (join != Join.ALL) {
      right.load(partition.counts().right(), partition, reader, sorter);
      for (NumberJoin joined = new NumberJoin(left, right, join); joined.list(rows); ) {
        emit(kind, sink);
      }
    } else if (!sink.wantsSingles() && left.dense) {
      long singles = left.bitmap.size;
      while ((rows.size = left.listRepeats(rows.number, rows.count)) > 0) {
        singles -= rows.size;
        emit(kind, sink);
      }
      sink.omitSingles(singles);
    } else {
      while ((rows.size = left.list(rows.number, rows.count)) > 0) {
        emit(kind, sink);
      }
    }
  }

  /**
   * Hands on the rows, with their sort keys turned back into numbers. For descending order their
   * bits were inverted, and integers that had to be sorted among decimals were coded as decimals.
   */
  private void emit(byte kind, RowSink sink) {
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
    sink.accept(rows);
  }
}
