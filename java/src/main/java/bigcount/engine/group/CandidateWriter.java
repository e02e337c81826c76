package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.SortableNumber;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.value.key.Tuple;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.Arrays;
import java.util.List;

/**
 * The first step of a {@link Ranking}: passes over the keys that are beaten already, and writes the
 * rest. It remembers the leaders of as many groups as fit; to forget one only makes it write more.
 */
final class CandidateWriter implements RowSink {
  private static final Hasher64 HASH = Hashing.komihash5_0();
  private static final int MOST_SLOTS = 1 << 12;
  private static final int BYTES_PER_GROUP = 400;
  private static final int BYTES_PER_LEADER = 64;

  /** Weights are first compared as doubles, where only a clear loss counts. */
  private static final double MARGIN = 1e-12;

  /** A tuple that was written, and roughly its weight. */
  private record Leader(byte[] tuple, double weight) implements Comparable<Leader> {
    /** The last in the ranking comes first. */
    @Override
    public int compareTo(Leader other) {
      return Arrays.compareUnsigned(other.tuple, tuple);
    }
  }

  private static final class Group {
    final byte[] fields;
    final ObjectHeapPriorityQueue<Leader> leaders = new ObjectHeapPriorityQueue<>();

    long bytes;

    /** A lower weight has no place. */
    double floor = Double.NEGATIVE_INFINITY;

    Group(byte[] fields) {
      this.fields = fields;
    }
  }

  private final Ranking ranking;
  private final int groupFields;
  private final boolean summed;
  private final KeySink counter;

  private final ByteBuilder tuples = new ByteBuilder(0);

  private final Batch candidates = new Batch();
  private final Group[] slots;
  private final long places;
  private final long memory;
  private long held;

  CandidateWriter(Ranking ranking, MergeInput input, KeySink counter) {
    this.ranking = ranking;
    this.counter = counter;
    groupFields = input.keys().groups().size();
    summed = input.keys().isSummed();
    places = ranking.onlyHighest() ? 1 : Math.max(1, ranking.limit());
    memory = input.sinkMemory() / 2;
    candidates.carry(ranking.withTotals() ? GroupTotals.COLUMNS : List.of());
    slots =
        new Group[Integer.highestOneBit(Sizes.clamp(memory / BYTES_PER_GROUP / 2, 1, MOST_SLOTS))];
  }

  @Override
  public void accept(Batch batch) {
    boolean prunes = places <= memory / BYTES_PER_LEADER;
    for (int row = 0; row < batch.size; row++) {
      int keyFrom = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], groupFields);
      if (ranking.withTotals()) {
        addTotals(batch, row, keyFrom);
      }
      if (prunes) {
        addIfLeading(batch, row, keyFrom);
      } else {
        add(encode(batch, row, keyFrom));
      }
    }
  }

  /** Adds the key to its group's totals, in a row that the counter combines with the others. */
  private void addTotals(Batch batch, int row, int keyFrom) {
    int start = tuples.size();
    tuples.addShort(batch.bytes, batch.from[row], keyFrom).add(Ranking.TOTALS);
    GroupTotals.putKey(batch, row, candidates);
    candidates.addText(tuples, start, batch.count[row], counter);
  }

  private void addIfLeading(Batch batch, int row, int keyFrom) {
    Group group = group(batch.bytes, batch.from[row], keyFrom);
    double weight = batch.roughWeight(row);
    if (weight >= group.floor) {
      offer(group, encode(batch, row, keyFrom), weight);
    }
    if (held > memory) {
      Arrays.fill(slots, null);
      held = 0;
    }
  }

  private Group group(byte[] bytes, int from, int to) {
    int slot = HASH.hashBytesToInt(bytes, from, to - from) & slots.length - 1;
    Group group = slots[slot];
    if (group == null
        || group.fields.length != to - from
        || !Arrays.equals(group.fields, 0, to - from, bytes, from, to)) {
      held -= group == null ? 0 : group.bytes;
      group = new Group(Arrays.copyOfRange(bytes, from, to));
      slots[slot] = group;
      hold(group, BYTES_PER_GROUP + to - from);
    }
    return group;
  }

  private void hold(Group group, long bytes) {
    group.bytes += bytes;
    held += bytes;
  }

  /** Returns where the row's tuple starts. */
  private int encode(Batch batch, int row, int keyFrom) {
    int start = tuples.size();
    tuples.addShort(batch.bytes, batch.from[row], keyFrom);
    if (!summed) {
      SortableNumber.append(-batch.count[row], 0, tuples);
    } else if (batch.columns[0].isWide(row)) {
      SortableNumber.append(batch.columns[0].decimal(row).negate(), tuples);
    } else {
      long sum = batch.columns[0].values[row];
      SortableNumber.append(-ExactSum.digits(sum), ExactSum.places(sum), tuples);
    }
    tuples.add(Tuple.FIELD_END).addShort(batch.bytes, keyFrom, batch.to[row]);
    return start;
  }

  private void offer(Group group, int start, double weight) {
    if (group.leaders.size() == places) {
      byte[] last = group.leaders.first().tuple;
      if (Arrays.compareUnsigned(tuples.array(), start, tuples.size(), last, 0, last.length) > 0) {
        // Behind the last leader only by its key, it may still tie for the highest weight.
        if (ranking.onlyHighest()) {
          add(start);
        } else {
          tuples.resize(start);
        }
        return;
      }
      hold(group, -BYTES_PER_LEADER - group.leaders.dequeue().tuple.length);
    }
    group.leaders.enqueue(
        new Leader(Arrays.copyOfRange(tuples.array(), start, tuples.size()), weight));
    hold(group, BYTES_PER_LEADER + tuples.size() - start);
    double lowest = group.leaders.first().weight;
    if (group.leaders.size() == places && Double.isFinite(lowest)) {
      group.floor = lowest - Math.abs(lowest) * MARGIN - Double.MIN_NORMAL;
    }
    add(start);
  }

  private void add(int start) {
    for (int index = 0; index < candidates.columns.length; index++) {
      candidates.columns[index].values[candidates.size] =
          candidates.aggregates().get(index).neutral();
    }
    candidates.addText(tuples, start, 1, counter);
  }

  @Override
  public void finish() {
    candidates.flushTo(counter);
    counter.finish();
  }
}
