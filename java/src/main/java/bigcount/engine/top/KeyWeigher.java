package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Sizes;
import bigcount.base.SortableNumber;
import bigcount.base.TextKeys;
import bigcount.base.Vector;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.io.countfile.StoredColumns;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.value.key.Tuple;
import java.util.HashMap;
import java.util.Map;

/**
 * Offers one thread's merged keys to a {@link TopN}. A key's weight is its count, its sum, or the
 * size of its change between two sides. Its sort key is the tuple (group, minus the weight, key),
 * and its payload is its count and its columns. Once a weight has been turned down, no key of that
 * group that weighs as little is looked at again.
 */
final class KeyWeigher implements RowSink {
  private static final long NO_WEIGHT = ExactSum.ABSENT;

  /** About what a group takes here, with its totals. */
  private static final int BYTES_PER_GROUP = GroupKey.OVERHEAD + 300;

  /** What is known of a group. To forget it costs only time. */
  static final class Group {
    /** The highest packed weight that is not wanted. */
    long beaten = NO_WEIGHT;

    /** Of the keys that no heading stands for yet, if the query wants shares. */
    final GroupTotals totals = new GroupTotals();
  }

  /** All keys if there are no groups; and else any group of which nothing is known. */
  final Group whole = new Group();

  /** Under a comparison, the other totals are those of A. */
  final GroupTotals totalsOfB = new GroupTotals();

  /**
   * If only the ties of the highest count are wanted: that count, and whether some were left out.
   */
  long highest;

  boolean tooManyTies;

  private final Query query;
  private final Candidates candidates;
  private final GroupOrder order;
  private final KeyOrder keyOrder;
  private final TextKeys keys;
  private final boolean numeric;
  private final boolean summed;
  private final int groupFields;
  private final long mostTies;
  private final long memory;
  private final Vector computed = new Vector();
  private final ByteBuilder sortKey = new ByteBuilder(0);
  private final ByteBuilder payload = new ByteBuilder(0);

  private final Map<GroupKey, Group> groups = new HashMap<>();
  private final GroupKey lookup = new GroupKey();
  private long held;
  private long ties;

  /** The weight with which the sort key starts, and where that ends, while no row is added. */
  private long startWeight = NO_WEIGHT;

  private int keyStart;

  KeyWeigher(MergeInput input, Query query, Candidates candidates) {
    this.query = query;
    this.candidates = candidates;
    order = new GroupOrder(input);
    keyOrder = KeyOrder.of(input, query);
    numeric = input.keys().numeric();
    summed = input.keys().isSummed();
    keys = new TextKeys(numeric ? TextKeys.Form.SORTABLE : TextKeys.Form.PRINTED);
    groupFields = input.keys().groups().size();

    memory = input.sinkMemory() / 4;
    // Too many ties cost one more pass, so the shorter that is, the fewer are worth holding.
    mostTies = (Sizes.MB + input.counts().bytes() / 64) / 100;
  }

  /** No count changes by more than it is on both sides together. */
  @Override
  public long floor() {
    return summed || query.shares() ? 1 : Math.max(highest, ExactSum.digits(whole.beaten) + 1);
  }

  @Override
  public void accept(Batch batch) {
    Vector weights = query.join() == Join.EITHER ? sizesOfChanges(batch) : batch.weights(computed);
    if (query.shares()) {
      addTotals(batch);
    }
    // Numbers come in order, so behind one that is turned down, none of its weight is wanted.
    long behind = NO_WEIGHT;
    for (int row = 0; row < batch.size; row++) {
      long weight = weights.values[row];
      if (outweighs(weight, groupOf(batch, row).beaten)
          && outweighs(weight, behind)
          && !offer(batch, row, weights)
          && numeric
          && batch.kind[row] != Batch.TEXT
          && weight != ExactSum.WIDE) {
        behind = weight;
      }
    }
  }

  private static boolean outweighs(long weight, long other) {
    return other == NO_WEIGHT || weight == ExactSum.WIDE || ExactSum.compare(weight, other) > 0;
  }

  private Vector sizesOfChanges(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      long change = TopKeys.packedChange(batch, row);
      computed.values[row] = change < 0 ? ExactSum.times(change, -1) : change;
      if (computed.isWide(row)) {
        computed.startWide(row).add(TopKeys.change(batch, row).abs().toString());
      }
    }
    return computed;
  }

  private Group groupOf(Batch batch, int row) {
    return groups.isEmpty() ? whole : groups.getOrDefault(lookUp(batch, row), whole);
  }

  private GroupKey lookUp(Batch batch, int row) {
    int end = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], groupFields);
    return lookup.at(batch.bytes, batch.from[row], end);
  }

  /** The row's group, which is known from now on. */
  private Group remember(Batch batch, int row) {
    Group group = groupOf(batch, row);
    if (group == whole && groupFields > 0) {
      if (held > memory) {
        finish();
      }
      group = new Group();

      groups.put(lookUp(batch, row).copy(), group);
      held += BYTES_PER_GROUP + lookup.length;
    }
    return group;
  }

  private void addTotals(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      remember(batch, row).totals.addOne(batch.weightOf(row), 1, batch.count[row]);
      if (query.join() == Join.EITHER) {
        totalsOfB.addOne(batch.columns[1].decimal(row), 1, 0);
      }
    }
  }

  /** False if the row comes too late in the order. */
  private boolean offer(Batch batch, int row, Vector weights) {
    long weight = weights.values[row];
    if (!query.counts().holds(batch.count[row])) {
      return true;
    }
    int groupEnd = batch.from[row];
    if (weight != startWeight) {
      groupEnd = order.append(batch.bytes, groupEnd, batch.to[row], sortKey.clear());
      if (query.order() == Query.Order.WEIGHT && weight == ExactSum.WIDE) {
        SortableNumber.append(weights.decimal(row).negate(), sortKey);
      } else if (query.order() == Query.Order.WEIGHT) {
        SortableNumber.append(-ExactSum.digits(weight), ExactSum.places(weight), sortKey);
      }
      keyStart = sortKey.add(Tuple.FIELD_END).size();
      if (!candidates.wants(sortKey) || givesUpOnTies(batch, row)) {
        remember(batch, row).beaten = weight == ExactSum.WIDE ? NO_WEIGHT : weight;
        startWeight = NO_WEIGHT;
        return false;
      }
    }
    sortKey.resize(keyStart);
    if (keyOrder != null) {
      keyOrder.append(batch, row, groupEnd - batch.from[row], sortKey);
    } else if (batch.kind[row] == Batch.TEXT) {
      sortKey.addShort(batch.bytes, groupEnd, batch.to[row]);
    } else {
      keys.append(batch, row, sortKey);
    }
    boolean wanted = candidates.wants(sortKey);
    startWeight = wanted || groupFields > 0 || weight == ExactSum.WIDE ? NO_WEIGHT : weight;
    if (wanted) {
      StoredColumns.append(batch, row, payload.clear().addWord(batch.count[row]));
      candidates.add(sortKey, payload);
    }
    return wanted;
  }

  /** Countless singles or numbers are listed sooner by a merge in key order than by a spill. */
  private boolean givesUpOnTies(Batch batch, int row) {
    long count = batch.count[row];
    if (!query.ties() || summed || groupFields > 0 || keyOrder != null || count < highest) {
      return false;
    }
    ties = count == highest ? ties + 1 : 1;
    highest = count;
    tooManyTies =
        ties > mostTies && !query.shares() && (count == 1 || batch.kind[row] != Batch.TEXT);
    return tooManyTies;
  }

  /** Forgets the groups, and leaves their totals as headings. */
  @Override
  public void finish() {
    for (Map.Entry<GroupKey, Group> group : groups.entrySet()) {
      if (query.shares()) {
        order.append(group.getKey().bytes, 0, group.getKey().length, sortKey.clear());
        candidates.add(sortKey, payload.clear().add(group.getValue().totals.stored()));
      }
    }
    groups.clear();
    held = 0;
  }
}
