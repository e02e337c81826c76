package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.merge.Counts;
import bigcount.engine.merge.Resources;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * Finds the matches in one partition of keys at a time, on one thread, and stores them by {@link
 * Windows}. B's records go through a {@link CellTable} in their order, as many at a time as fit,
 * and A's keys are looked up in each such load.
 */
final class MatchFinder implements AutoCloseable {
  /** No hash divides the records of one key, so cutting must end somewhere. */
  private static final int DEEPEST = 4;

  private static final int MOST_PARTS = 256;

  /** How many records of each side it has dealt with. */
  long recordsOfA;

  long recordsOfB;

  private final Resources resources;
  private final long tableMemory;
  private final Windows windows;
  private final RawBlocks blocks;
  private final CellTable table;
  private final CellTable.Finder finder;
  private final ChainReader readerOfA = new ChainReader();
  private final ChainReader readerOfB = new ChainReader();
  private final KeyedRecords stored = new KeyedRecords();
  private final KeyedRecords.Entries batch = new KeyedRecords.Entries();

  private final long seed;

  MatchFinder(Resources resources, Windows windows, CountFileWriter writer, long seed) {
    this.resources = resources;
    this.windows = windows;
    this.seed = seed;
    tableMemory = Math.min(resources.memory() / 5, Sizes.GB);
    blocks = windows.newBlocks(writer, resources.memory());
    table = new CellTable(seed);
    finder = table.new Finder();
  }

  void find(Counts partition) {
    find(partition, Partitioning.nextSeed(seed), 0);
  }

  private void find(Counts partition, long levelSeed, int depth) {
    List<Chain> ofA = partition.left();
    List<Chain> ofB = partition.right();
    long loads = Sizes.divideUp(CellTable.cost(Counts.bytes(ofB), Counts.rows(ofB)), tableMemory);
    // Cutting writes and reads both sides once more, and spares reading A's for each load.
    if (depth < DEEPEST && loads * (double) Counts.bytes(ofA) > 3.0 * partition.bytes()) {
      cut(partition, Partitioning.byHash(Sizes.clamp(2 * loads, 2, MOST_PARTS), levelSeed), depth);
      return;
    }

    recordsOfA += Counts.rows(ofA);
    if (ofA.isEmpty()) {
      recordsOfB += Counts.rows(ofB);
      return;
    }
    for (Chain chain : ofB) {
      readerOfB.replay(chain, (block, from, to) -> load(block, from, to, ofA));
    }
    lookUp(ofA);
  }

  private void load(byte[] block, int from, int to, List<Chain> ofA) {
    stored.bytes = block;
    int records = 0;
    for (int entry = from; entry < to; entry = stored.next(entry)) {
      records++;
    }
    if (table.cost() + CellTable.cost(to - from, records) > tableMemory) {
      lookUp(ofA);
    }
    table.arena.add(block, from, to);
    table.added(records);
  }

  /** Matches A's keys against what the table holds, and empties it. */
  private void lookUp(List<Chain> ofA) {
    if (table.size() > 0) {
      table.index();
      for (Chain chain : ofA) {
        long firstPosition = chain.file().firstPosition();
        feed(chain, keys -> match(keys, firstPosition));
      }
    }
    recordsOfB += table.size();
    table.clear();
  }

  private void feed(Chain chain, KeySink sink) {
    readerOfA.replay(
        chain,
        (block, from, to) -> {
          stored.bytes = block;
          stored.feed(from, to, batch, sink);
        });
  }

  private void match(Batch keys, long firstPosition) {
    finder.findAll(keys);
    for (int row = 0; row < keys.size; row++) {
      long position = firstPosition + positionOf(keys, row);
      for (int match = finder.found[row]; match != CellTable.NONE; match = table.next(match)) {
        windows.add(position, table.stored, table.entry(match), blocks);
      }
    }
  }

  /** In an entry of A, it lies just before the key. */
  private static long positionOf(Batch keys, int row) {
    return JoinSink.positionAt(keys.bytes, keys.from[row] - JoinSink.POSITION_BYTES);
  }

  private void cut(Counts partition, Partitioning finer, int depth) {
    Path fileOfA = resources.scratch().newFile();
    Path fileOfB = resources.scratch().newFile();
    Counts parts =
        new Counts(
            CountFileWriter.write(fileOfA, writer -> spread(partition.left(), true, finer, writer)),
            CountFileWriter.write(
                fileOfB, writer -> spread(partition.right(), false, finer, writer)));

    for (Counts part : KeyPartitions.of(parts)) {
      find(part, Partitioning.nextSeed(finer.seed()), depth + 1);
    }
    FileUtils.deleteQuietly(fileOfA.toFile());
    FileUtils.deleteQuietly(fileOfB.toFile());
  }

  private void spread(List<Chain> chains, boolean ofA, Partitioning finer, CountFileWriter writer) {
    KeyPartitions parts = new KeyPartitions(writer, finer, resources.memory() / 4);
    for (Chain chain : chains) {
      long firstPosition = chain.file().firstPosition();
      feed(
          chain,
          keys -> {
            parts.place(keys);
            for (int row = 0; row < keys.size; row++) {
              ByteBuilder block = parts.room(keys, row, keys.from[row] - keys.recordStart[row]);
              if (ofA) {
                JoinSink.addPosition(firstPosition + positionOf(keys, row), keys, row, block);
              } else {
                block.add(keys.bytes, keys.recordStart[row], keys.to[row]);
              }
            }
          });
    }
    parts.flush();
  }

  void finish() {
    blocks.flush();
  }

  @Override
  public void close() {
    readerOfA.close();
    readerOfB.close();
  }
}
