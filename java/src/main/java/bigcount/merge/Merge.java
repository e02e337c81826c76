package bigcount.merge;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.countfile.BlockType;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.table.Partitioning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Turns count files into rows, each key once, partition by partition on every thread. */
public final class Merge {
  /** Less work than this is not worth a second thread. */
  private static final long SMALL = 256 * Sizes.KB;

  private static final long SMALLEST_SHARED_PARTITION = 8 * Sizes.MB;

  private static final List<BlockType> KEY_TYPES =
      List.of(BlockType.INTEGER, BlockType.DECIMAL, BlockType.ADDRESS, BlockType.TEXT);

  private final Counts counts;
  private final Join join;
  private final Partitioning partitioning;
  private final Resources resources;
  private final int threads;
  private final long seed;

  public Merge(Counts counts, Join join, Partitioning partitioning, Resources resources) {
    this.counts = counts;
    this.join = join;
    this.partitioning = partitioning;
    this.resources = resources;
    threads = counts.bytes() < SMALL ? 1 : resources.threads();
    seed = Partitioning.nextSeed(partitioning.seed());
  }

  public Counts counts() {
    return counts;
  }

  public Partitioning partitioning() {
    return partitioning;
  }

  public Resources resources() {
    return resources;
  }

  /** The same rows in fewer chains, for when there are too many files to keep track of. */
  public Counts fold() {
    Counts rows = Counts.empty();
    for (BlockType type : KEY_TYPES) {
      rows.addAll(counts.of(type));
    }
    Counts folded = counts.of(BlockType.RAW);
    folded.addAll(new Rewriter(resources, threads).rewrite(rows, partitioning, null));
    return folded;
  }

  /** Checks every block. A command that prints as it goes calls this first. */
  public void verify() {
    List<Chain> all = counts.all();
    IntUnaryOperator start = thread -> (int) ((long) all.size() * thread / threads);
    Parallel.run(
        threads,
        thread ->
            ChainReader.verify(
                all.subList(start.applyAsInt(thread), start.applyAsInt(thread + 1))));
  }

  /** Feeds every row to one of the sinks, and returns them. */
  public <S extends RowSink> List<S> run(Order order, RowSink.Factory<S> factory) {
    return run(partitions(order), order, factory);
  }

  /** The partitions in the order of their keys. It may take a pass to get them so. */
  public List<Partition> partitions(Order order) {
    if (order.isByBytes() && !partitioning.isOrdered()) {
      return Partition.plan(
          new Rewriter(resources, threads).byRanges(counts, seed), BlockType.TEXT);
    }
    if (order != Order.ANY && !order.isByBytes()) {
      return new NumberOrder(counts, new Rewriter(resources, threads), seed).partitions();
    }
    List<Partition> partitions = new ArrayList<>();
    for (BlockType type : KEY_TYPES) {
      partitions.addAll(Partition.plan(counts, type));
    }
    return partitions;
  }

  /** As {@link #run(Order, RowSink.Factory)}, on some of the {@link #partitions}. */
  public <S extends RowSink> List<S> run(
      List<Partition> chosen, Order order, RowSink.Factory<S> factory) {
    try (Rewriter rewriter = new Rewriter(resources, threads)) {
      List<Partition> partitions = balanced(chosen, rewriter, order);
      Turns turns = new Turns();
      List<S> sinks = new ArrayList<>();
      List<OutputOrder> outputOrders = new ArrayList<>();
      for (int thread = 0; thread < Sizes.clamp(partitions.size(), 1, threads); thread++) {
        outputOrders.add(new OutputOrder(turns));
        sinks.add(factory.create(outputOrders.get(thread)));
      }
      turns.run(
          sinks.size(),
          thread -> work(partitions, order, turns, outputOrders.get(thread), sinks.get(thread)));
      return sinks;
    }
  }

  private void work(
      List<Partition> partitions, Order order, Turns turns, OutputOrder outputOrder, RowSink sink) {
    try (MergeThread thread =
        new MergeThread(resources, join, order, Partitioning.nextSeed(seed), sink)) {
      for (int number = turns.take(); number < partitions.size(); number = turns.take()) {
        outputOrder.number = number;
        thread.merge(partitions.get(number));
        turns.finish(number, number + 1, () -> {});
      }
      sink.finish();
    }
  }

  /** A partition that would keep one thread busy while the others idle is first cut by them all. */
  private List<Partition> balanced(List<Partition> partitions, Rewriter rewriter, Order order) {
    long share = Math.max(SMALLEST_SHARED_PARTITION, counts.bytes() / (threads + 1));
    List<Partition> balanced = new ArrayList<>();
    for (Partition group : order.arrange(partitions)) {
      for (Partition partition : order.arrange(group.replan(group.counts(), resources))) {
        if (partition.counts().bytes() > share) {
          balanced.addAll(cut(partition, rewriter, order, ~seed, resources));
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
