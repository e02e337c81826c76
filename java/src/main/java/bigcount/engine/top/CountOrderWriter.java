package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.LongSorter;
import bigcount.io.output.Output;
import bigcount.io.output.Spool;
import bigcount.query.CountRange;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Supplier;

/**
 * Prints rows by falling count, however many there are. They come in key order, and are spooled in
 * runs, each a series of groups with one count. Copying the groups of the highest count first, run
 * by run, then needs no comparison of keys.
 */
record CountOrderWriter(MergeInput input, CountRange range) {
  /** A group starts with its count and its length. */
  private static final int GROUP_HEADER = 16;

  private static final int BYTES_PER_ROW = 40;

  void write(Supplier<RowFormat> formats, ByteBuilder header, Output output) {
    Order order = Order.ofKeys(input.keys().isOneNumber(), false);
    List<Spooler> parts = input.run(order, turn -> new Spooler(turn, formats.get()));

    PriorityQueue<Spooler.SpooledRun> queue = new PriorityQueue<>();
    for (Spooler part : parts) {
      queue.addAll(part.runs);
    }
    ByteBuilder out = new ByteBuilder(0);
    while (!queue.isEmpty()) {
      output.drain(header);
      Spooler.SpooledRun run = queue.poll();
      if (run.copyGroup(out, output)) {
        queue.add(run);
      }
    }
    output.drain(out);
    for (Spooler part : parts) {
      part.spool.close();
    }
  }

  /** Spools the rows of one thread. */
  private final class Spooler implements RowSink {
    /** What is left of a run. */
    private final class SpooledRun implements Comparable<SpooledRun> {
      final int partition = outputOrder.number();
      final long end = spool.size();
      long position;
      long count;
      long length;

      /** The run ends where the spool does now. */
      SpooledRun(long start) {
        position = start;
        nextGroup();
      }

      /** Copies the group in hand, and goes on to the next, if there is one. */
      boolean copyGroup(ByteBuilder buffer, Output output) {
        spool.copy(position, length, buffer, output);
        position += length;
        return nextGroup();
      }

      private boolean nextGroup() {
        if (position == end) {
          return false;
        }
        byte[] header = spool.read(position, GROUP_HEADER);
        count = Words.get(header, 0);
        length = Words.get(header, 8);
        position += GROUP_HEADER;
        return true;
      }

      @Override
      public int compareTo(SpooledRun other) {
        int byPartition = partition - other.partition;
        int byPlace = byPartition != 0 ? byPartition : Long.compare(end, other.end);
        return count != other.count ? Long.compare(other.count, count) : byPlace;
      }
    }

    private final OutputOrder outputOrder;
    private final RowFormat printer;
    private final Spool spool = new Spool(input.scratch().newFile());
    private final long runBytes = Math.min(input.sinkMemory() / 3, Sizes.MB);
    private final List<SpooledRun> runs = new ArrayList<>();
    private final LongSorter sorter = new LongSorter();

    /** Rows that occur once: most of any large table, and already in order. */
    private final ByteBuilder once = new ByteBuilder(0);

    private final ByteBuilder repeated = new ByteBuilder(0);
    private final LongArrayList negatedCounts = new LongArrayList();
    private final LongArrayList places = new LongArrayList();
    private final ByteBuilder groups = new ByteBuilder(0);

    Spooler(OutputOrder outputOrder, RowFormat printer) {
      this.outputOrder = outputOrder;
      this.printer = printer;
    }

    @Override
    public long floor() {
      return range.least();
    }

    @Override
    public void accept(Batch batch) {

      for (int row = 0; row < batch.size; row++) {
        long count = batch.count[row];
        if (range.holds(count)) {
          add(batch, row, count);
          if (once.size() + repeated.size() + (long) BYTES_PER_ROW * places.size() > runBytes) {
            endPartition();
          }
        }
      }
    }

    private void add(Batch batch, int row, long count) {
      if (count == 1) {
        printer.print(batch, row, 1, once);
        return;
      }
      long start = repeated.size();
      printer.print(batch, row, count, repeated);
      negatedCounts.add(-count);
      places.add(start << 32 | repeated.size());
    }

    @Override
    public void endPartition() {
      long start = spool.size();
      groupRepeated();
      if (once.size() > 0) {
        groups.addWord(1).addWord(once.size());
      }
      spool.drain(groups);
      spool.drain(once);
      if (spool.size() > start) {
        runs.add(new SpooledRun(start));
      }
    }

    private void groupRepeated() {
      long[] counts = negatedCounts.elements();
      long[] sortedPlaces = places.elements();
      sorter.sort(counts, sortedPlaces, 0, places.size());
      for (int row = 0; row < places.size(); ) {
        long count = counts[row];
        int first = groups.addWord(-count).addWord(0).size();
        for (; row < places.size() && counts[row] == count; row++) {
          groups.add(repeated.array(), (int) (sortedPlaces[row] >>> 32), (int) sortedPlaces[row]);
        }
        Words.put(groups.array(), first - 8, groups.size() - first);
      }
      repeated.resize(0);
      negatedCounts.clear();
      places.clear();
    }
  }
}
