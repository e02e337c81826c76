package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.KeySink;
import bigcount.base.SortableNumber;
import bigcount.base.TextKeys;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.merge.SideWeights;
import bigcount.print.ChangePrinter;
import bigcount.value.key.Tuple;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.Arrays;

/**
 * The first step of {@link Changes}. It takes each key with its {@link SideWeights}, and writes
 * those that may be among the first as the tuple (minus the size of the change, key), which sorts
 * into the order of output. The weights stay in the row's columns.
 */
final class ChangeRanker implements RowSink {
  /**
   * A key before every tuple, for the row that adds up all keys. Its count is how many they are.
   */
  static final int TOTALS = 2;

  private static final int BYTES_PER_LEADER = 40;

  private final KeySink counter;
  private final boolean summed;
  private final boolean withTotals;
  private final long limit;
  private final long memory;
  private final TextKeys keysAsText;
  private final Batch ranked = new Batch();
  private final ByteBuilder tuples = new ByteBuilder(0);
  private final ExactSum[] totals = {new ExactSum(), new ExactSum()};
  private long keys;

  /** The first tuples so far, with the last of them on top; null if they would not fit. */
  private ObjectHeapPriorityQueue<byte[]> leaders;

  private long leaderBytes;

  /** A packed size below which no change can be among the first. */
  private long least;

  ChangeRanker(MergeInput input, long limit, boolean withTotals, KeySink counter) {
    this.counter = counter;
    this.withTotals = withTotals;
    this.limit = Math.max(1, limit);
    summed = input.keys().isSummed();
    memory = input.sinkMemory() / 2;
    keysAsText =
        new TextKeys(input.keys().numeric() ? TextKeys.Form.SORTABLE : TextKeys.Form.PRINTED);
    ranked.carry(SideWeights.COLUMNS);
    if (limit <= memory / BYTES_PER_LEADER) {
      leaders = new ObjectHeapPriorityQueue<>((one, other) -> Arrays.compareUnsigned(other, one));
    }
  }

  /** No count changes by more than it is on both sides together. */
  @Override
  public long floor() {
    return summed || withTotals ? 1 : Math.max(1, ExactSum.digits(least));
  }

  @Override
  public void accept(Batch batch) {
    if (withTotals) {
      addTotals(batch);
    }
    if (keepLargeChanges(batch)) {
      Batch text = keysAsText.of(batch);
      for (int row = 0; row < batch.size; row++) {
        add(batch, text, row);
      }
    }
  }

  private void addTotals(Batch batch) {
    keys += batch.size;
    for (int side = 0; side < totals.length; side++) {
      Vector weights = batch.columns[side];
      for (int row = 0; row < batch.size; row++) {
        if (weights.isWide(row)) {
          totals[side].add(weights.decimal(row));
        } else {
          totals[side].add(weights.values[row]);
        }
      }
    }
  }

  /** Moves the rows that may lead to the front, and drops the others; false if none is left. */
  private boolean keepLargeChanges(Batch batch) {
    if (least == 0) {
      return batch.size > 0;
    }
    int kept = 0;
    for (int row = 0; row < batch.size; row++) {
      long size = sizeOfChange(batch, row);
      if (size == ExactSum.WIDE || ExactSum.compare(size, least) >= 0) {
        batch.kind[kept] = batch.kind[row];
        batch.from[kept] = batch.from[row];
        batch.to[kept] = batch.to[row];
        batch.number[kept] = batch.number[row];
        if (kept < row) {
          copyWeights(batch, row, batch, kept);
        }
        kept++;
      }
    }
    batch.size = kept;
    return kept > 0;
  }

  private static long sizeOfChange(Batch batch, int row) {
    long change = ChangePrinter.packedChange(batch, row);
    return change < 0 ? ExactSum.times(change, -1) : change;
  }

  private static void copyWeights(Batch source, int row, Batch target, int targetRow) {
    target.columns[0].copy(targetRow, source.columns[0], row);
    target.columns[1].copy(targetRow, source.columns[1], row);
  }

  private void add(Batch weights, Batch text, int row) {
    int start = tuples.size();
    long size = sizeOfChange(weights, row);
    if (size == ExactSum.WIDE) {
      SortableNumber.append(ChangePrinter.change(weights, row).abs().negate(), tuples);
    } else {
      SortableNumber.append(-ExactSum.digits(size), ExactSum.places(size), tuples);
    }
    tuples.add(Tuple.FIELD_END).addShort(text.bytes, text.from[row], text.to[row]);

    if (leaders == null || joinsLeaders(start)) {
      copyWeights(weights, row, ranked, ranked.size);
      ranked.addText(tuples, start, 1, counter);
    } else {
      tuples.resize(start);
    }
  }

  /** False if the tuple that starts there comes behind enough others. */
  private boolean joinsLeaders(int start) {
    if (leaders.size() == limit) {
      byte[] last = leaders.first();
      if (Arrays.compareUnsigned(tuples.array(), start, tuples.size(), last, 0, last.length) > 0) {
        return false;
      }
      leaderBytes -= BYTES_PER_LEADER + leaders.dequeue().length;
    }
    leaders.enqueue(Arrays.copyOfRange(tuples.array(), start, tuples.size()));
    leaderBytes += BYTES_PER_LEADER + tuples.size() - start;

    if (leaders.size() == limit) {
      raiseLeast(leaders.first());
    }
    // Without the leaders, more rows are written, and the answer stays the same.
    leaders = leaderBytes > memory ? null : leaders;
    return true;
  }

  private void raiseLeast(byte[] last) {
    byte[] padded = Words.padded(last);
    long negated = SortableNumber.toPacked(padded, 0, Tuple.fieldEnd(padded, 0, last.length));
    if (negated != ExactSum.WIDE) {
      // Zeros at the end of a fraction go, so that a count is a whole number.
      long digits = -ExactSum.digits(negated);
      int places = ExactSum.places(negated);
      for (; places > 0 && digits % 10 == 0; places--) {
        digits /= 10;
      }
      least = ExactSum.pack(digits, places);
    }
  }

  @Override
  public void finish() {
    if (keys > 0) {
      int start = tuples.size();
      for (int side = 0; side < totals.length; side++) {
        ranked.columns[side].startWide(ranked.size).add(totals[side].total().toPlainString());
      }
      ranked.addText(tuples.add(TOTALS), start, keys, counter);
    }
    ranked.flushTo(counter);
    counter.finish();
  }
}
