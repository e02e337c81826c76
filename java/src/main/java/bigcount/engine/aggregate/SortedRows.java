package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Words;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.table.StoredKeys;
import bigcount.engine.table.TextSorter;
import bigcount.print.PendingText;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * Puts printed rows in the order of their sort keys, and prints the first few or all. A stored row
 * is its sort key, its text, and the length of that text.
 */
final class SortedRows implements StoredKeys {
  /** So many rows are gathered before the last of them are dropped, unless more are wanted. */
  private static final int FEWEST_SORTED = 1024;

  /** What sorting a row takes. */
  private static final int BYTES_PER_ROW = 40;

  private final long limit;
  private final long memory;
  private final KeySink counter;
  private final TextSorter sorter = new TextSorter();
  private final LongArrayList entries = new LongArrayList();
  private final Batch written = new Batch();

  /** A row that sorts behind this one is not wanted. It is empty until enough rows are known. */
  private final ByteBuilder last = new ByteBuilder(0);

  /** Each row behind its length. */
  private ByteBuilder held = new ByteBuilder(0);

  private ByteBuilder spare = new ByteBuilder(0);

  /** For one thread, which gives the counter those of its rows that may be among the first. */
  SortedRows(long limit, long memory, KeySink counter) {
    this.limit = limit;
    this.memory = memory;
    this.counter = counter;
  }

  /** No sort key may be the start of another. */
  boolean wants(ByteBuilder sortKey) {
    return last.size() == 0
        ? limit > 0
        : Arrays.compareUnsigned(sortKey.array(), 0, sortKey.size(), last.array(), 0, last.size())
            < 0;
  }

  void add(ByteBuilder sortKey, ByteBuilder text) {
    entries.add(held.size());
    held.addInt(sortKey.size() + text.size() + Integer.BYTES);
    held.addShort(sortKey.array(), 0, sortKey.size())
        .addShort(text.array(), 0, text.size())
        .addInt(text.size());
    if (entries.size() / 2 >= Math.max(limit, FEWEST_SORTED)) {
      dropLast();
    }
    if (2L * held.size() + (long) BYTES_PER_ROW * entries.size() > memory) {
      flush();
    }
  }

  private void dropLast() {
    if (entries.size() <= limit) {
      return;
    }
    sorter.sort(this, entries.elements(), entries.size());
    entries.size((int) limit);
    spare.resize(0);
    for (int index = 0; index < limit; index++) {
      int entry = (int) entries.set(index, spare.size());
      spare.add(held.array(), entry, keyStart(entry) + keyLength(entry));
    }
    ByteBuilder kept = spare;
    spare = held;
    held = kept;
    last.resize(0);
    last.add(held.array(), keyStart((int) entries.topLong()), held.size());
  }

  private void flush() {
    dropLast();
    written.bytes = held.array();
    for (int entry = 0; entry < held.size(); entry = keyStart(entry) + keyLength(entry)) {
      written.addText(keyStart(entry), keyStart(entry) + keyLength(entry), 1, counter);
    }
    written.flushTo(counter);
    held.resize(0);
    entries.clear();
  }

  void finish() {
    flush();
    counter.finish();
  }

  @Override
  public byte[] arena() {
    return held.array();
  }

  @Override
  public int keyStart(int entry) {
    return entry + Integer.BYTES;
  }

  @Override
  public int keyLength(int entry) {
    return (int) Words.get(held.array(), entry);
  }

  /** Prints the first of the rows that all threads have stored. */
  static void print(MergeInput stored, long limit, PendingText out) {
    long[] left = {limit};
    stored.run(
        Order.BYTES,
        order ->
            batch -> {
              order.await();
              for (int row = 0; row < batch.size; row++) {
                int end = batch.to[row] - Integer.BYTES;
                out.text.addShort(batch.bytes, end - (int) Words.get(batch.bytes, end), end);
                out.writeIfDue();
                if (--left[0] == 0) {
                  order.stopAll();
                }
              }
            });
  }
}
