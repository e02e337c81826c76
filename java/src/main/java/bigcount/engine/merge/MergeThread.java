package bigcount.engine.merge;

import bigcount.base.Failure;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;

/** One thread of a merge: it adds up a partition at a time, and cuts up any that is too large. */
final class MergeThread implements AutoCloseable {
  /** Each level at least halves a range of numbers, and on average a set of text keys. */
  private static final int DEEPEST = 200;

  private final Resources resources;
  private final Join join;
  private final Order order;
  private final long seed;
  private final RowSink sink;
  private final ChainReader reader = new ChainReader();
  private TextAggregator text;
  private NumberAggregator numbers;

  MergeThread(Resources resources, Join join, Order order, long seed, RowSink sink) {
    this.resources = resources;
    this.join = join;
    this.order = order;
    this.seed = seed;
    this.sink = sink;
  }

  void merge(Partition partition) {
    merge(partition, Partitioning.nextSeed(seed), 0);
  }

  private void merge(Partition partition, long levelSeed, int depth) {
    if (join != Join.EITHER && partition.counts().left().isEmpty()) {
      return;
    }
    if (aggregate(partition)) {
      sink.endPartition();
      return;
    }
    if (depth == DEEPEST) {
      throw new Failure("some keys are too long for this --memory; raise it");
    }
    try (Rewriter rewriter = new Rewriter(resources, 1)) {
      for (Partition part : Merge.cut(partition, rewriter, order, levelSeed, resources)) {
        merge(part, Partitioning.nextSeed(levelSeed), depth + 1);
      }
      reader.close();
    }
  }

  /** Only one kind of aggregator is held at a time, since each may use the whole budget. */
  private boolean aggregate(Partition partition) {
    if (partition.type() == BlockType.TEXT) {
      numbers = null;
      text = text == null ? new TextAggregator(resources, join, seed) : text;
      return text.aggregate(partition, reader, order, sink);
    }
    if (partition.sortingCost() > resources.forNumbers()) {
      return false;
    }
    text = null;
    numbers = numbers == null ? new NumberAggregator(resources, join, order) : numbers;
    numbers.aggregate(partition, reader, sink);
    return true;
  }

  @Override
  public void close() {
    reader.close();
  }
}
