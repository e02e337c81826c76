package bigcount.engine.merge;

import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;

/** One thread of a merge, which adds up the rows of each partition that it is given. */
final class Aggregation implements Exchange.Operator {
  private final Resources resources;
  private final Join join;
  private final Order order;
  private final long seed;
  private final RowSink sink;
  private TextAggregator text;
  private NumberAggregator numbers;

  Aggregation(Resources resources, Join join, Order order, long seed, RowSink sink) {
    this.resources = resources;
    this.join = join;
    this.order = order;
    this.seed = seed;
    this.sink = sink;
  }

  @Override
  public boolean take(Partition partition, ChainReader reader, int depth) {
    if (join != Join.EITHER && partition.counts().left().isEmpty()) {
      return true;
    }
    boolean fitted = aggregate(partition, reader);
    if (fitted) {
      sink.endPartition();
    }
    return fitted;
  }

  /** Only one kind of aggregator is held at a time, since each may use the whole budget. */
  private boolean aggregate(Partition partition, ChainReader reader) {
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
  public void endTurn(OutputOrder turn) {
    sink.endTurn(turn);
  }

  @Override
  public void finish() {
    sink.finish();
  }
}
