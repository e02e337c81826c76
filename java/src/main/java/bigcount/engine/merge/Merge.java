package bigcount.engine.merge;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.engine.exchange.Rewriter;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** Turns count files into rows, each key once, partition by partition on every thread. */
public record Merge(Counts counts, Join join, Partitioning partitioning, Resources resources) {
  /** Less work than this is not worth a second thread. */
  private static final long SMALL = 256 * Sizes.KB;

  private static final List<BlockType> KEY_TYPES =
      List.of(BlockType.INTEGER, BlockType.DECIMAL, BlockType.ADDRESS, BlockType.TEXT);

  private Resources used() {
    return counts.bytes() < SMALL ? resources.onOneThread() : resources;
  }

  private long seed() {
    return Partitioning.nextSeed(partitioning.seed());
  }

  /** The same rows in fewer chains, for when there are too many files to keep track of. */
  public Counts fold() {
    Counts folded = counts.without(chain -> chain.type.isMerged());
    folded.addAll(new Rewriter(used()).rewrite(counts.merged(), partitioning, sink -> sink));
    return folded;
  }

  /** Checks every block. A command that prints as it goes calls this first. */
  public void verify() {
    List<Chain> all = counts.all();
    int parts = used().threads();
    IntUnaryOperator start = thread -> (int) ((long) all.size() * thread / parts);
    Parallel.run(
        parts,
        part ->
            ChainReader.verify(all.subList(start.applyAsInt(part), start.applyAsInt(part + 1))));
  }

  /**
   * Feeds every row to one of the sinks, which the factory makes for each thread, and returns them.
   */
  public <S extends RowSink> List<S> run(Order order, Function<OutputOrder, S> factory) {
    return run(partitions(order), order, new Turns(), factory);
  }

  /** The partitions in the order of their keys. It may take a pass to get them so. */
  public List<Partition> partitions(Order order) {
    if (order.isByBytes() && !partitioning.isOrdered()) {
      return new Rewriter(used()).byRanges(counts, seed(), UnaryOperator.identity());
    }
    if (order != Order.ANY && !order.isByBytes()) {
      return new NumberOrder(counts, new Rewriter(used()), seed()).partitions();
    }
    List<Partition> partitions = new ArrayList<>();
    for (BlockType type : KEY_TYPES) {
      partitions.addAll(Partition.plan(counts, type));
    }
    return partitions;
  }

  /**
   * As {@link #run(Order, Function)}, on some of the {@link #partitions}, and in turns that a
   * writer may share.
   */
  public <S extends RowSink> List<S> run(
      List<Partition> chosen, Order order, Turns turns, Function<OutputOrder, S> factory) {
    List<Partition> partitions = new ArrayList<>();
    for (Partition group : order.arrange(chosen)) {
      partitions.addAll(order.arrange(group.replan(group.counts(), resources)));
    }
    List<S> sinks = new ArrayList<>();
    Function<OutputOrder, Aggregation> operators =
        turn -> {
          sinks.add(factory.apply(turn));
          return new Aggregation(order, sinks.get(sinks.size() - 1));
        };
    Exchange exchange = new Exchange(partitions, order, used(), Partitioning.nextSeed(seed()));
    exchange.balanced(counts.bytes()).run(turns, operators);
    return sinks;
  }

  /** One thread of a merge, which adds up the rows of each partition that it is given. */
  private final class Aggregation implements Exchange.Operator {
    private final Order order;
    private final RowSink sink;

    // Only one of these is held at a time, since each may use the whole budget.
    private TextAggregator text;
    private NumberAggregator numbers;

    Aggregation(Order order, RowSink sink) {
      this.order = order;
      this.sink = sink;
    }

    @Override
    public boolean take(Partition partition, ChainReader reader, int depth) {
      if (join != Join.EITHER && partition.counts().left().isEmpty()) {
        return true;
      }
      if (partition.type() == BlockType.TEXT) {
        numbers = null;
        if (text == null) {
          text = new TextAggregator(resources, join, Partitioning.nextSeed(seed()));
        }
        if (!text.aggregate(partition, reader, order, sink)) {
          return false;
        }
      } else if (partition.counts().sortingCost() > resources.forNumbers()) {
        return false;
      } else {
        text = null;
        if (numbers == null
            || numbers.holdsTooMuch(partition.counts().sortingCost(), resources.forNumbers())) {
          numbers = new NumberAggregator(join, order);
        }
        numbers.aggregate(partition, reader, sink);
      }
      sink.endPartition();
      return true;
    }

    @Override
    public void finish() {
      sink.finish();
    }
  }
}
