package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Words;
import bigcount.engine.exchange.Partitioning;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.TopKeys;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import bigcount.value.key.Tuple;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The keys that lead over all groups together, and the weight of each over time. */
final class LeadingKeys implements TopKeys.Reader {
  /** More lines than this could not be told apart by their colours. */
  static final int MOST = 6;

  /** {@code key} is whole, and padded. */
  record Line(Leader leader, byte[] key, Timeline.Series series) {}

  final List<Line> lines = new ArrayList<>();
  private final KeyShape keys;
  private final Timeline timeline;
  private final KeyText text;

  /** Reads the rows twice more: to find the keys, and to follow them. */
  LeadingKeys(MergeInput input, Timeline timeline) {
    keys = input.keys();
    this.timeline = timeline;
    text = new KeyText(keys);
    Partitioning former = input.merge().partitioning();
    MergeInput byKey =
        input
            .again(
                Partitioning.byHash(former.count(), Partitioning.nextSeed(former.seed())),
                WithoutGroups::new)
            .withKeys(keys.withFields(List.of(), keys.keys(), keys.sum()));
    Query first = Query.of(Query.Rows.COUNTS).orderedBy(Query.Order.WEIGHT).limitedTo(MOST, false);
    new TopKeys(byKey, first).read(this);
    // Weights add up, so a key's rows need not be merged first.
    ChainReader.feedAll(input.counts().left(), this::follow);
  }

  private int keyStart(Batch batch, int row) {
    return Tuple.skip(batch.bytes, batch.from[row], batch.to[row], keys.groups().size());
  }

  private final class WithoutGroups implements RowSink {
    private final KeySink counter;

    WithoutGroups(KeySink counter) {
      this.counter = counter;
    }

    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        batch.from[row] = keyStart(batch, row);
      }
      counter.accept(batch);
    }

    @Override
    public void finish() {
      counter.finish();
    }
  }

  @Override
  public void add(OneRow row) {
    Leader leader = Leader.of(row, 0, keys);
    lines.add(
        new Line(leader, Words.padded(row.bytes, row.from[0], row.to[0]), new Timeline.Series()));
  }

  private void follow(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      int from = keyStart(batch, row);
      int length = batch.to[row] - from;
      for (Line line : lines) {
        if (line.key.length - Words.SLACK == length
            && Words.same(line.key, 0, batch.bytes, from, length)) {
          text.of(batch, row).next();
          line.series.add(
              timeline.periodOf(text.field.toString()),
              keys.isSummed()
                  ? batch.columns[0].decimal(row)
                  : BigDecimal.valueOf(batch.count[row]));
        }
      }
    }
  }
}
