package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.RowSink;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The first rows of count's table, kept in a heap for as long as they fit in memory. */
public final class TopHeap implements RowSink {
  /**
   * Which rows lead.
   *
   * @param onlyHighest only those that share the highest count
   * @param longestKey keys are cut to this many bytes
   * @param withTotals whether the summary must cover the keys that cannot lead too
   */
  public record Wanted(long limit, boolean onlyHighest, int longestKey, boolean withTotals) {}

  /** {@code rows} is null if they did not fit. */
  public record Found(List<Row> rows, Summary summary) {}

  private static final int BYTES_PER_ROW = 72;

  private final Wanted wanted;
  private final boolean numeric;
  private final Summary summary = new Summary();
  private final ByteBuilder key = new ByteBuilder(0);
  private final ObjectHeapPriorityQueue<Row> lastFirst =
      new ObjectHeapPriorityQueue<>(Comparator.<Row>reverseOrder());
  private final long memory;
  private long held;

  /** Rows with a lower count cannot lead. */
  private long floor;

  private boolean overflowed;

  public TopHeap(Wanted wanted, boolean numeric, long memory) {
    this.wanted = wanted;
    this.numeric = numeric;
    this.memory = memory;
  }

  public static Found find(MergeInput mergeInput, Wanted wanted, long memory) {
    boolean numeric = mergeInput.keys().isOneNumber();
    return gather(
        mergeInput.run(Order.ANY, outputOrder -> new TopHeap(wanted, numeric, memory)), wanted);
  }

  /** Combines the heaps of all the threads of a merge. */
  public static Found gather(List<TopHeap> parts, Wanted wanted) {
    Summary summary = new Summary();

    for (TopHeap part : parts) {
      summary.add(part.summary);
    }
    List<Row> rows = new ArrayList<>();
    for (TopHeap part : parts) {
      if (wanted.onlyHighest && part.summary.highest < summary.highest) {
        continue;
      }
      if (part.overflowed) {
        return new Found(null, summary);
      }
      while (!part.lastFirst.isEmpty()) {
        rows.add(part.lastFirst.dequeue());
      }
    }
    rows.sort(null);
    return new Found(rows.subList(0, (int) Math.min(rows.size(), wanted.limit)), summary);
  }

  @Override
  public long floor() {
    return wanted.withTotals ? 1 : floor;
  }

  @Override
  public void accept(Batch batch) {
    summary.accept(batch);
    if (wanted.onlyHighest && summary.highest > floor) {
      floor = summary.highest;
      overflowed = false;
      clear();
    }
    for (int row = 0; row < batch.size && !overflowed; row++) {
      if (batch.count[row] >= floor) {
        offer(batch, row);
      }
    }
  }

  private void offer(Batch batch, int row) {
    boolean asText = !numeric || batch.kind[row] == Batch.TEXT;
    if (asText) {
      key.resize(0);
      batch.appendKey(row, key);
      key.resize(Math.min(key.size(), wanted.longestKey));
    }
    if (lastFirst.size() == wanted.limit) {
      if (wanted.limit == 0
          || batch.count[row] == floor && !precedes(batch, row, lastFirst.first())) {
        return;
      }
      held -= cost(lastFirst.dequeue());
    }
    Row kept =
        new Row(
            batch.count[row], batch.kind[row], batch.number[row], asText ? key.toArray() : null);
    lastFirst.enqueue(kept);
    held += cost(kept);
    if (held > memory) {
      overflowed = true;
      clear();
    } else if (lastFirst.size() == wanted.limit) {
      floor = lastFirst.first().count();
    }
  }

  private boolean precedes(Batch batch, int row, Row last) {
    if (numeric && (batch.kind[row] == Batch.TEXT || last.text() != null)) {
      byte[] text = batch.kind[row] == Batch.TEXT ? key.toArray() : null;
      return new Row(last.count(), batch.kind[row], 0, text).compareTo(last) < 0;
    }
    if (numeric) {
      return Decimals.compare(batch.kind[row], batch.number[row], last.kind(), last.number()) < 0;
    }
    return Arrays.compareUnsigned(key.array(), 0, key.size(), last.text(), 0, last.text().length)
        < 0;
  }

  private static long cost(Row row) {
    return BYTES_PER_ROW + (row.text() == null ? 0 : row.text().length);
  }

  private void clear() {
    lastFirst.clear();
    held = 0;
  }
}
