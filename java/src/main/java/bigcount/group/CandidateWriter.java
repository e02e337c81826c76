package bigcount.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.FileBytes;
import bigcount.base.SortableNumber;
import bigcount.key.Tuple;
import bigcount.merge.MergeInput;
import bigcount.merge.RowSink;
import bigcount.table.Counter;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import java.math.BigDecimal;

/**
 * The first step of a {@link Ranking}: passes over the keys that are beaten already, and writes the
 * rest.
 */
final class CandidateWriter implements RowSink {
  /** Weights are compared as doubles here, so only a clear loss counts. */
  private static final double MARGIN = 1e-12;

  private final Ranking ranking;
  private final int groupFields;
  private final boolean summed;
  private final Counter counter;
  private final ByteBuilder group = new ByteBuilder(0);
  private final ByteBuilder tuples = new ByteBuilder(0);
  private final Batch candidates = new Batch();

  /** The best weights of the group so far, the lowest first; unused if too many are wanted. */
  private final DoubleHeapPriorityQueue best = new DoubleHeapPriorityQueue();

  private final long places;
  private final boolean prunes;
  private GroupTotals totals;
  private boolean inGroup;

  CandidateWriter(Ranking ranking, MergeInput input, Counter counter) {
    this.ranking = ranking;
    this.counter = counter;
    groupFields = input.keys().fields().groups().size();
    summed = input.keys().isSummed();
    places = ranking.onlyHighest() ? 1 : Math.max(1, ranking.limit());
    prunes = places <= input.sinkMemory() / 64;
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (!inGroup || !GroupScan.isInGroup(batch, row, group)) {
        endGroup();
        inGroup = true;
        totals = ranking.withTotals() ? new GroupTotals() : null;
        GroupScan.takeGroup(batch, row, groupFields, group);
      }
      if (totals != null) {
        BigDecimal weight = summed ? batch.sumOf(row) : BigDecimal.valueOf(batch.count[row]);
        totals.add(1, batch.count[row], weight, weight, weight);
      }
      if (!prunes || mayPlace(batch, row)) {
        write(batch, row);
      }
    }
  }

  private boolean mayPlace(Batch batch, int row) {
    double weight =
        !summed
            ? batch.count[row]
            : batch.value[row] == ExactSum.WIDE
                ? batch.wideValue[row].doubleValue()
                : Decimals.scale(
                    ExactSum.digits(batch.value[row]), ExactSum.places(batch.value[row]));
    if (best.size() < places) {
      best.enqueue(weight);
      return true;
    }
    double floor = best.firstDouble();
    if (weight > floor) {
      best.dequeueDouble();
      best.enqueue(weight);
      return true;
    }
    // Counted keys come in order, so one that only ties comes too late.
    boolean tiesLose = !summed && !ranking.onlyHighest() && floor < Decimals.EXACT_LIMIT;
    return !tiesLose
        && (weight == floor
            || weight >= floor - Math.abs(floor) * MARGIN - Double.MIN_NORMAL
            || Double.isInfinite(floor));
  }

  private void write(Batch batch, int row) {
    int start = tuples.size();
    tuples.addShort(group.array(), 0, group.size());
    if (!summed) {
      SortableNumber.append(-batch.count[row], 0, tuples);
    } else if (batch.value[row] == ExactSum.WIDE) {
      SortableNumber.append(batch.wideValue[row].negate(), tuples);
    } else {
      SortableNumber.append(
          -ExactSum.digits(batch.value[row]), ExactSum.places(batch.value[row]), tuples);
    }
    tuples
        .add(Tuple.FIELD_END)
        .addShort(batch.bytes, batch.from[row] + group.size(), batch.to[row]);
    add(start);
  }

  private void add(int start) {
    candidates.bytes = tuples.array();
    candidates.addText(start, tuples.size(), 1, counter);
    if (tuples.size() > FileBytes.LARGEST_TRANSFER) {
      candidates.flushTo(counter);
    }
    if (candidates.size == 0) {
      tuples.resize(0);
    }
  }

  private void endGroup() {
    if (totals != null) {
      int start = tuples.size();
      tuples.add(group.array(), 0, group.size()).add(Ranking.TOTALS).add(totals.toText());
      add(start);
    }
    best.clear();
  }

  @Override
  public void finish() {
    endGroup();
    candidates.flushTo(counter);
    counter.finish();
  }
}
