package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.engine.exchange.Order;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Recount;
import bigcount.engine.table.BucketFilter;
import bigcount.engine.table.Counter;
import bigcount.engine.table.LineHasher;
import bigcount.engine.table.RareKeys;
import bigcount.engine.table.WorkerContext;
import bigcount.io.output.Output;
import bigcount.query.CountRange;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The keys that a query wants of a merge, in its order. They go through a {@link TopN}, unless the
 * query allows a quicker way:
 *
 * <ul>
 *   <li>all keys in key order come straight from the merge, by a {@link KeyOrderWriter};
 *   <li>all keys by plain count need no comparison, in a {@link CountOrderWriter};
 *   <li>for the first few, workers may leave rare keys uncounted ({@link TopProof}), or send hashes
 *       in place of lines ({@link HashedLeaders}).
 * </ul>
 */
public final class TopKeys {
  /** Takes the rows in order, on one thread at a time. */
  public interface Reader {
    /** Only if the query wants shares. With no groups, all keys are one, whose key is empty. */
    default void startGroup(Batch group, GroupTotals totals) {}

    void add(OneRow row);

    default void endGroup() {}
  }

  private final MergeInput input;
  private final Query query;

  /** Null if the merge lists the keys, and once spilled rows have been read. */
  private TopN top;

  private final List<KeyWeigher> weighers = new ArrayList<>();

  /** Ranks the keys of an input in which all are counted, unless the merge can list them. */
  public TopKeys(MergeInput input, Query query) {
    this.input = input;
    this.query = query;
    if (!isListedByMerge()) {
      rank();
    }
  }

  /**
   * Where one thread of a worker puts its keys. The notes of a second pass are the buckets to
   * count.
   */
  public static KeySink sink(Query query, WorkerContext context, NumberForm numbers) {
    if (query.rows() == Query.Rows.REPEATS) {
      // Saved sums must stay with their keys.
      return query.limit() == Query.NO_LIMIT || context.keys().isSummed()
          ? context.counter().taking(numbers)
          : new LimitedKeys(query, context, numbers);
    }
    if (context.hashing() != null) {
      return new LineHasher(context);
    }
    if (context.notes().length > 0) {
      long seed = context.partitioning().seed();
      return context.counter().after(KeyForm.USUAL, BucketFilter.keeping(context.notes(), seed));
    }
    return context.rareKeys() == RareKeys.COUNTED
        ? context.counter()
        : new BucketFilter(context, places(query));
  }

  private static long places(Query query) {
    return query.ties() ? 1 : query.limit();
  }

  /** For what such sinks wrote. It is empty if it has asked for another pass over the input. */
  public static Optional<TopKeys> of(MergeInput written, Query query) {
    Optional<MergeInput> complete = TopProof.complete(written, places(query));
    if (complete.isEmpty()) {
      return Optional.empty();
    }
    TopKeys keys = new TopKeys(complete.get(), query);
    if (written.inputs().hashing() != null && (keys.hasTypedOrder() || !keys.addHashedLines())) {
      written.nextPass().accept(new long[0]);
      return Optional.empty();
    }
    return Optional.of(keys);
  }

  /** Merges one share of the keys, and writes only the rows that can matter to the answer. */
  public static void reduce(MergeInput share, Query query, Supplier<Counter> counters) {
    // Both weights of a number can be stored only if it has become text.
    if (query.mayPrune() || query.join() == Join.EITHER) {
      Query all = query.limitedTo(Query.NO_LIMIT, false).withShares(false);
      TopKeys keys = new TopKeys(share, query.shares() ? all : query);
      if (!keys.hasTooManyTies()) {
        Counter counter = counters.get();
        keys.read(counter::accept);
        counter.finish();
        return;
      }
    }
    Recount.run(share, query.shares() ? CountRange.ANY : query.counts(), counters);
  }

  private boolean hasTypedOrder() {
    return KeyOrder.of(input, query) != null;
  }

  private boolean isListedByMerge() {
    boolean limited = places(query) < Query.NO_LIMIT;
    if (hasTypedOrder() || limited || query.shares() || query.join() == Join.EITHER) {
      return false;
    }
    KeyShape shape = input.keys();
    return query.order() == Query.Order.WEIGHT
        ? !shape.isGroupedOrSummed()
        : !shape.isGrouped()
            || input.merge().partitioning().isOrdered() && new GroupOrder(input).isByteOrder;
  }

  private synchronized KeyWeigher newWeigher() {
    weighers.add(new KeyWeigher(input, query, top.newCandidates()));
    return weighers.get(weighers.size() - 1);
  }

  private void rank() {
    top = new TopN(input, new Limit(places(query), query.ties(), input.keys().groups().size()));
    weighers.clear();
    input.run(Order.ANY, turn -> newWeigher());
  }

  /** False if so many lines may lead that counting them all is quicker. */
  private boolean addHashedLines() {
    if (!top.isInMemory() || hasTooManyTies()) {
      return false;
    }
    long[] rowsAndLast = {0, 0};
    read(
        row -> {
          rowsAndLast[0]++;
          rowsAndLast[1] = row.count[0];
        });
    // The lines that were counted sort before all others, and so win their ties.
    long fewest = rowsAndLast[0] < places(query) ? 1 : rowsAndLast[1] + (query.ties() ? 0 : 1);
    return HashedLeaders.find(input, fewest, this::newWeigher) && !hasTooManyTies();
  }

  /** The highest count, if the query wants only its ties, of keys with no groups or sums. */
  public long highestCount() {
    long highest = 0;
    for (KeyWeigher weigher : weighers) {
      highest = Math.max(highest, weigher.highest);
    }
    return highest;
  }

  private boolean hasTooManyTies() {
    boolean tooMany = false;
    for (KeyWeigher weigher : weighers) {
      tooMany |= weigher.tooManyTies && weigher.highest == highestCount();
    }
    return tooMany;
  }

  /** Of all keys, in A or in B, if the query wants shares and there are no groups. */
  public GroupTotals totals(boolean ofB) {
    GroupTotals totals = new GroupTotals();
    for (KeyWeigher weigher : weighers) {
      totals.add(ofB ? weigher.totalsOfB : weigher.whole.totals);
    }
    return totals;
  }

  /** Prints the rows. The header is written and emptied only if there is one. */
  public void print(Supplier<RowFormat> formats, ByteBuilder header, Output output) {

    if (hasTooManyTies()) {
      Query ties = query.having(new CountRange(highestCount(), highestCount()));
      KeyOrderWriter.of(input, ties).write(formats, header, output);
    } else if (top != null && query.rows() == Query.Rows.REPEATS) {
      printRepeats(formats.get(), header, output);
    } else if (top != null) {
      top.write(() -> new KeyDecoder(input, query).printing(formats.get()), header, output);
    } else if (query.order() == Query.Order.WEIGHT) {
      new CountOrderWriter(input, query.counts()).write(formats, header, output);
    } else {
      KeyOrderWriter.of(input, query).write(formats, header, output);
    }
  }

  private void printRepeats(RowFormat format, ByteBuilder header, Output output) {
    ByteBuilder text = new ByteBuilder(0);
    long[] room = {query.limit()};
    read(
        row -> {
          output.drain(header);
          for (long left = row.count[0]; left > 0 && room[0] > 0; left--, room[0]--) {
            format.print(row, 0, 1, text);
            output.drainIfFull(text);
          }
        });
    output.drain(text);
  }

  /** It may be called more than once. */
  public void read(Reader reader) {

    if (top == null) {
      rank();
    }
    new KeyDecoder(input, query).read(top, totals(false), reader);
    top = top.isInMemory() ? top : null;
  }

  /** For a row with a weight for each side: B less A, or {@link ExactSum#WIDE} if that is long. */
  public static long packedChange(Batch rows, int row) {
    if (rows.columns[0].isWide(row) || rows.columns[1].isWide(row)) {
      return ExactSum.WIDE;
    }
    long lessA = ExactSum.times(rows.columns[0].values[row], -1);
    return lessA == ExactSum.WIDE ? lessA : ExactSum.add(rows.columns[1].values[row], lessA);
  }

  public static BigDecimal change(Batch rows, int row) {
    return rows.columns[1].decimal(row).subtract(rows.columns[0].decimal(row));
  }
}
