package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Rewriter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Partitioning;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.TopKeys;
import bigcount.io.countfile.ChainReader;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import bigcount.value.key.Tuple;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The keys that lead over all groups together, and the weight of each over time. */
final class LeadingKeys implements TopKeys.Reader {
  /** More lines than this could not be told apart by their colours. */
  static final int MOST = 6;

  final List<Timeline.Series> lines = new ArrayList<>();

  /** The leaders' keys, never cut short. */
  private final List<byte[]> wholeKeys = new ArrayList<>();

  private final KeyShape keys;
  private final Timeline timeline;
  private final KeyText text;
  private final KeyShape ungrouped;

  /** Reads the rows twice more: to find the keys, and to follow them. */
  LeadingKeys(Findings findings) {
    MergeInput input = findings.input;
    keys = findings.keys;
    timeline = findings.timeline;
    text = new KeyText(keys);
    ungrouped = keys.withFields(List.of(), keys.keys(), keys.sum());
    Partitioning former = input.merge().partitioning();
    Partitioning anew = Partitioning.byHash(former.count(), Partitioning.nextSeed(former.seed()));
    Rewriter rewriter = new Rewriter(input.merge().resources());
    Counts rows = rewriter.rewrite(input.counts(), anew, this::withoutGroups);
    MergeInput byKey = input.with(rows, Join.ALL, anew).withKeys(ungrouped);
    Query first = Query.of(Query.Rows.COUNTS).orderedBy(Query.Order.WEIGHT).limitedTo(MOST, false);
    new TopKeys(byKey, first).read(this);
    // Weights add up, so a key's rows need not be merged first.
    ChainReader.feedAll(input.counts().left(), this::follow);
  }

  private int keyStart(Batch batch, int row) {
    return Tuple.skip(batch.bytes, batch.from[row], batch.to[row], keys.groups().size());
  }

  private KeySink withoutGroups(KeySink counter) {
    return batch -> {
      for (int row = 0; row < batch.size; row++) {
        batch.from[row] = keyStart(batch, row);
      }
      counter.accept(batch);
    };
  }

  @Override
  public void add(OneRow row) {
    Entry key = Entry.of(new KeyText(ungrouped).of(row, 0), keys.keys().size(), BigDecimal.ZERO);
    lines.add(new Timeline.Series(key.name()));
    wholeKeys.add(Arrays.copyOf(row.bytes, row.to[0]));
  }

  private void follow(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      int from = keyStart(batch, row);
      for (int line = 0; line < lines.size(); line++) {
        byte[] key = wholeKeys.get(line);
        if (Arrays.equals(key, 0, key.length, batch.bytes, from, batch.to[row])) {
          text.of(batch, row).next();
          lines.get(line).add(timeline.periodOf(text.field.toString()), batch.weightOf(row));
        }
      }
    }
  }
}
