package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.merge.Counts;
import bigcount.engine.merge.Resources;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.apache.commons.io.FileUtils;

/**
 * Hands the matches of one window at a time to a writer, by position, on one thread. A window that
 * is too large for that is cut into narrower ones.
 */
final class MatchSorter {
  private static final int PREFETCHED_ENTRIES = 128;

  final MatchWriter writer;
  private final Resources resources;
  private final KeyedRecords stored = new KeyedRecords();
  private final ByteBuilder arena = new ByteBuilder(0);

  /** For each position, where its next match goes among the {@link #sorted} entries. */
  private int[] places = new int[0];

  private int[] sorted = new int[0];
  private int prefetched;

  MatchSorter(Resources resources, MatchWriter writer) {
    this.resources = resources;
    this.writer = writer;
  }

  void write(Windows.Window window) {
    long span = window.end() - window.first();
    long rows = Counts.rows(window.matches());
    long cost = Counts.bytes(window.matches()) + Integer.BYTES * (span + rows);
    if (span == 1 || rows == 0) {
      forEachMatch(window, entry -> writer.write(stored, entry));
    } else if (cost <= Math.min(resources.memory() / 5, Sizes.GB)) {
      sort(window, (int) span, (int) rows);
    } else {
      cut(window, Windows.over(window.first(), span, cost, resources.memory()));
    }
  }

  private void forEachMatch(Windows.Window window, IntConsumer action) {
    ChainReader.replayAll(
        window.matches(),
        (block, from, to) -> {
          stored.bytes = block;
          for (int entry = from; entry < to; entry = stored.next(entry)) {
            action.accept(entry);
          }
        });
  }

  private long positionOf(int entry) {
    return JoinSink.positionAt(stored.bytes, stored.keyStart(entry));
  }

  /** A counting sort, which keeps the matches of each position in their order. */
  private void sort(Windows.Window window, int span, int rows) {
    arena.resize(0);
    arena.reserve((int) Counts.bytes(window.matches()));
    ChainReader.replayAll(window.matches(), arena::add);
    stored.bytes = arena.array();
    places = places.length > span ? places : new int[span + 1];
    sorted = sorted.length >= rows ? sorted : new int[rows + rows / 8];

    countMatches(window.first(), span);
    placeMatches(window.first());
    for (int start = 0; start < rows; start += PREFETCHED_ENTRIES) {
      writeSorted(start, Math.min(rows, start + PREFETCHED_ENTRIES));
    }
  }

  private void writeSorted(int from, int to) {
    prefetched += stored.prefetch(sorted, from, to);
    for (int index = from; index < to; index++) {
      writer.write(stored, sorted[index]);
    }
  }

  private void countMatches(long first, int span) {
    Arrays.fill(places, 0, span + 1, 0);
    for (int entry = 0; entry < arena.size(); entry = stored.next(entry)) {
      places[(int) (positionOf(entry) - first) + 1]++;
    }
    for (int index = 0; index < span; index++) {
      places[index + 1] += places[index];
    }
  }

  private void placeMatches(long first) {
    for (int entry = 0; entry < arena.size(); entry = stored.next(entry)) {
      sorted[places[(int) (positionOf(entry) - first)]++] = entry;
    }
  }

  private void cut(Windows.Window window, Windows narrower) {
    Path file = resources.scratch().newFile();
    Consumer<CountFileWriter> spreading =
        out -> {
          RawBlocks blocks = narrower.newBlocks(out, resources.memory());
          forEachMatch(window, entry -> narrower.add(positionOf(entry), stored, entry, blocks));
          blocks.flush();
        };

    for (Windows.Window part :
        narrower.with(CountFileWriter.write(file, spreading), window.end())) {
      write(part);
    }
    FileUtils.deleteQuietly(file.toFile());
  }
}
