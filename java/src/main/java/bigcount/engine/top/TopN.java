package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.RangeSorter.Format;
import bigcount.engine.exchange.Resources;
import bigcount.engine.exchange.SortedSpill;
import bigcount.engine.merge.MergeInput;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Output;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Supplier;

/**
 * Puts rows in the byte order of their sort keys, and keeps the first within a {@link Limit}. With
 * no limit, it is a sort. Each thread adds rows to {@link Candidates} of its own, which take at
 * most its sink's memory. If they all fit there, no file is touched; else they go through a {@link
 * SortedSpill}.
 *
 * <p>A caller fills those and then runs {@link #write}. Its producers make a row's sort key, for a
 * group with {@link GroupOrder}, and print the payload only if {@link Candidates#wants} that key.
 */
public final class TopN {
  /** Takes rows in order, one at a time. A row's key is its sort key. */
  public interface Reader {
    void add(KeyedRows rows, int row);
  }

  /** More than this is sorted sooner by all threads, from disk, than by one in memory. */
  private static final long MOST_HELD = 96 * Sizes.MB;

  private static final int MOST_MARKS = 1024;

  private final Resources resources;
  private final long likelyBytes;
  private final Limit limit;
  private final List<Candidates> threads = new ArrayList<>();
  private SortedSpill spill;

  /** Each stands for some spilled rows that are not behind it. The last comes first. */
  private PriorityQueue<byte[]> marks;

  public TopN(MergeInput input, Limit limit) {
    this(input.merge().resources(), 2 * input.counts().bytes(), limit);
  }

  TopN(Resources resources, long likelyBytes, Limit limit) {
    this.resources = resources;
    this.likelyBytes = likelyBytes;
    this.limit = limit;
  }

  /** For one more thread. */
  public synchronized Candidates newCandidates() {
    long share = MOST_HELD / resources.threads();
    threads.add(new Candidates(this, limit, Math.min(resources.forSink() / 2, share)));
    return threads.get(threads.size() - 1);
  }

  synchronized SortedSpill spill() {
    if (spill == null) {
      spill = new SortedSpill(resources, likelyBytes);
    }
    return spill;
  }

  long rowsPerMark() {
    return limit.rows() / MOST_MARKS + 1;
  }

  /** Returns a threshold for all rows once enough have been marked, and else null. */
  synchronized byte[] mark(byte[] threshold) {
    marks = marks == null ? new PriorityQueue<>((a, b) -> Arrays.compareUnsigned(b, a)) : marks;
    marks.add(threshold);
    if ((marks.size() - 1) * rowsPerMark() >= limit.rows()) {
      marks.poll();
    }
    return marks.size() * rowsPerMark() >= limit.rows() ? marks.peek() : null;
  }

  /** If so, the rows can be read more than once, and more can be added in between. */
  boolean isInMemory() {
    return spill == null;
  }

  /**
   * Writes the rows in order, and formats them on all threads where none must be counted. The
   * header is written and emptied only if there is a row.
   */
  public void write(Supplier<Format> formats, ByteBuilder header, Output output) {
    if (spill != null && limit.keepsAll()) {
      long memory = resources.forSink() / 3;
      OrderedWriter writer = OrderedWriter.below(header, output, memory * resources.threads());
      finishSpill();
      spill.read(writer.turns, turn -> formats.get().printer(writer, memory, turn));
      return;
    }
    Format format = formats.get();
    ByteBuilder text = new ByteBuilder(0);
    read(
        (rows, row) -> {
          output.drain(header);
          format.append(rows, row, text);
          output.drainIfFull(text);
        });
    output.drain(text);
  }

  void read(Reader reader) {
    Limit.Cursor cursor = limit.new Cursor();
    if (spill != null) {
      finishSpill();
      spill.read(new Turns(), turn -> rows -> readInTurn(rows, turn, cursor, reader));
      return;
    }
    Candidates all = threads.isEmpty() ? newCandidates() : threads.get(0);
    while (threads.size() > 1) {
      all.addAll(threads.remove(1));
    }
    all.read(cursor, reader);
  }

  private void readInTurn(KeyedRows rows, OutputOrder turn, Limit.Cursor cursor, Reader reader) {
    turn.await();
    for (int row = 0; row < rows.size; row++) {
      if (cursor.admits(rows.bytes, rows.from[row], rows.to[row])) {
        reader.add(rows, row);
      } else if (limit.groupFields() == 0) {
        turn.stopAll();
      }
    }
  }

  private void finishSpill() {
    Parallel.run(threads.size(), thread -> threads.get(thread).finishSpill());
    threads.clear();
  }
}
