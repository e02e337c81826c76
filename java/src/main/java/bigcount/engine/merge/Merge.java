package bigcount.engine.merge;

import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** Turns count files into rows, each key once, partition by partition on every thread. */
public record Merge(Counts counts, Join join, Partitioning partitioning, Resources resources) {
  /** Less work than this is not worth a second thread. */
  private static final long SMALL = 256 * Sizes.KB;

  private static final long SMALLEST_SHARED_PARTITION = 8 * Sizes.MB;

  private static final long SAMPLED_BYTES = 2 * Sizes.MB;

  private static final List<BlockType> KEY_TYPES =
      List.of(BlockType.INTEGER, BlockType.DECIMAL, BlockType.ADDRESS, BlockType.TEXT);

  private int threads() {
    return counts.bytes() < SMALL ? 1 : resources.threads();
  }

  private long seed() {
    return Partitioning.nextSeed(partitioning.seed());
  }

  /** The same rows in fewer chains, for when there are too many files to keep track of. */
  public Counts fold() {
    Counts rows = Counts.empty();
    Counts folded = Counts.empty();
    for (BlockType type : BlockType.values()) {
      (type.isMerged() ? rows : folded).addAll(counts.of(type));
    }
    folded.addAll(new Rewriter(resources, threads()).rewrite(rows, partitioning, sink -> sink));
    return folded;
  }

  /** Checks every block. A command that prints as it goes calls this first. */
  public void verify() {
    List<Chain> all = counts.all();
    int parts = threads();
    IntUnaryOperator start = thread -> (int) ((long) all.size() * thread / parts);
    Parallel.run(
        parts,
        thread ->
            ChainReader.verify(
                all.subList(start.applyAsInt(thread), start.applyAsInt(thread + 1))));
  }

  /**
   * Feeds every row to one of the sinks, which the factory makes for each thread, and returns them.
   */
  public <S extends RowSink> List<S> run(Order order, Function<OutputOrder, S> factory) {
    return run(partitions(order), order, factory);
  }

  /** The partitions in the order of their keys. It may take a pass to get them so. */
  public List<Partition> partitions(Order order) {
    if (order.isByBytes() && !partitioning.isOrdered()) {
      return Partition.plan(
          new Rewriter(resources, threads()).byRanges(counts, seed()), BlockType.TEXT);
    }
    if (order != Order.ANY && !order.isByBytes()) {
      return new NumberOrder(counts, new Rewriter(resources, threads()), seed()).partitions();
    }
    List<Partition> partitions = new ArrayList<>();
    for (BlockType type : KEY_TYPES) {
      partitions.addAll(Partition.plan(counts, type));
    }
    return partitions;
  }

  /** As {@link #run(Order, Function)}, on some of the {@link #partitions}. */
  public <S extends RowSink> List<S> run(
      List<Partition> chosen, Order order, Function<OutputOrder, S> factory) {
    return run(chosen, order, new Turns(), factory);
  }

  /** The same, for sinks that share their turns with a writer. */
  public <S extends RowSink> List<S> run(
      List<Partition> chosen, Order order, Turns turns, Function<OutputOrder, S> factory) {
    try (Rewriter rewriter = new Rewriter(resources, threads())) {
      List<Partition> partitions = balanced(chosen, rewriter, order);
      List<S> sinks = new ArrayList<>();
      List<OutputOrder> outputOrders = new ArrayList<>();
      for (int thread = 0, count = Sizes.clamp(partitions.size(), 1, threads());
          thread < count;
          thread++) {
        outputOrders.add(new OutputOrder(turns));
        sinks.add(factory.apply(outputOrders.get(thread)));
      }
      turns.run(
          sinks.size(),
          thread -> work(partitions, order, turns, outputOrders.get(thread), sinks.get(thread)));
      return sinks;
    }
  }

  /**
   * Ranges for the keys that a sink will make of these rows, so that they can be written in order
   * at once and need no second copy. They are chosen from what it makes of a few partitions, which
   * are a fair sample if keys were placed by hash.
   */
  Partitioning rangesFor(Function<KeySink, RowSink> sinks) {
    List<Partition> all = partitions(Order.ANY);
    if (counts.bytes() < SMALLEST_SHARED_PARTITION || all.size() == 1 || partitioning.isOrdered()) {
      return Partitioning.byRanges(List.of(), seed());
    }
    RangeChooser chooser = new RangeChooser(counts, resources, seed());
    List<Partition> some = new ArrayList<>();
    for (long index = 0; index < all.size(); index += chooser.stride(SAMPLED_BYTES)) {
      some.add(all.get((int) index));
    }
    Merge alone = new Merge(counts, join, partitioning, resources.onOneThread());
    return chooser.choose(sample -> alone.run(some, Order.ANY, order -> sinks.apply(sample)));
  }

  private void work(
      List<Partition> partitions, Order order, Turns turns, OutputOrder outputOrder, RowSink sink) {
    try (MergeThread thread =
        new MergeThread(resources, join, order, Partitioning.nextSeed(seed()), sink)) {
      for (int number = turns.take(); number < partitions.size(); number = turns.take()) {
        outputOrder.number = number;
        thread.merge(partitions.get(number));
        sink.endTurn(outputOrder);
      }
      sink.finish();
    }
  }

  /** A partition that would keep one thread busy while the others idle is first cut by them all. */
  private List<Partition> balanced(List<Partition> partitions, Rewriter rewriter, Order order) {
    long share = Math.max(SMALLEST_SHARED_PARTITION, counts.bytes() / (threads() + 1));
    List<Partition> balanced = new ArrayList<>();
    for (Partition group : order.arrange(partitions)) {
      for (Partition partition : order.arrange(group.replan(group.counts(), resources))) {
        if (partition.counts().bytes() > share) {
          balanced.addAll(cut(partition, rewriter, order, ~seed(), resources));
        } else {
          addOrJoin(partition, balanced);
        }
      }
    }
    return balanced;
  }

  /**
   * A tiny text partition joins the next, since handing it to a thread costs more than merging it.
   */
  private void addOrJoin(Partition partition, List<Partition> partitions) {
    Partition last = partitions.isEmpty() ? null : partitions.get(partitions.size() - 1);
    if (last != null
        && last.type() == BlockType.TEXT
        && partition.type() == BlockType.TEXT
        && last.counts().bytes() < Math.min(SMALL, resources.tinyPartition())) {
      last.counts().addAll(partition.counts());
    } else {
      partitions.add(partition);
    }
  }

  static List<Partition> cut(
      Partition whole, Rewriter rewriter, Order order, long seed, Resources resources) {
    if (whole.type() != BlockType.TEXT) {
      Counts parts = rewriter.numbers(whole.counts(), whole.low(), whole.high(), false);
      return order.arrange(whole.replan(parts, resources));
    }
    Counts parts =
        order != Order.ANY
            ? rewriter.byRanges(whole.counts(), seed)
            : rewriter.byHash(whole.counts(), seed);
    return order.arrange(Partition.plan(parts, BlockType.TEXT, 0, Long.MAX_VALUE, Long.MAX_VALUE));
  }
}
