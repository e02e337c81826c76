package bigcount.group;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import bigcount.output.Spool;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * The sorted numbers of one group, merged from its runs. A group may be the whole input, so what
 * does not fit in memory goes to disk in blocks, and only the blocks that hold a wanted rank are
 * read back.
 */
final class SpooledValues implements AutoCloseable {
  /** An entry is the rank behind its last occurrence, its length, and a {@link SortableNumber}. */
  private static final int ENTRY_HEADER = 16;

  private final Scratch scratch;
  private final int blockSize;
  private final ByteBuilder block = new ByteBuilder(0);

  /** For each block on disk: where it starts, and the rank behind it. */
  private final LongArrayList starts = new LongArrayList();

  private final LongArrayList endRanks = new LongArrayList();

  private Spool spool;
  private long count;

  /** The last look-up, from which one of a rank no lower goes on. */
  private byte[] lastBytes;

  private int lastBlock;
  private int lastEntry;
  private long lastRank = Long.MAX_VALUE;

  SpooledValues(Scratch scratch, long memory) {
    this.scratch = scratch;
    blockSize = Sizes.clamp(memory / 4, 256, FileBytes.LARGEST_TRANSFER);
  }

  void clear() {
    block.resize(0);
    starts.clear();
    endRanks.clear();
    count = 0;
    lastRank = Long.MAX_VALUE;
  }

  /** The number must be no lower than the last. */
  void add(byte[] bytes, int from, int to, long times) {
    if (block.size() >= blockSize) {
      spool = spool == null ? new Spool(scratch.newFile()) : spool;
      starts.add(spool.size());
      endRanks.add(count);
      spool.drain(block);
    }
    count += times;
    block.addWord(count).addWord(to - from).addShort(bytes, from, to);
  }

  BigDecimal at(long rank) {
    int found = Arrays.binarySearch(endRanks.elements(), 0, endRanks.size(), rank);
    int number = found >= 0 ? found + 1 : -found - 1;
    if (rank < lastRank || number != lastBlock) {
      lastBytes = number == starts.size() ? block.array() : read(number);
      lastBlock = number;
      lastEntry = 0;
    }
    lastRank = rank;
    while (Words.get(lastBytes, lastEntry) <= rank) {
      lastEntry = entryEnd();
    }
    return SortableNumber.toBigDecimal(lastBytes, lastEntry + ENTRY_HEADER, entryEnd());
  }

  private int entryEnd() {
    return lastEntry + ENTRY_HEADER + (int) Words.get(lastBytes, lastEntry + 8);
  }

  private byte[] read(int number) {
    long end = number + 1 < starts.size() ? starts.getLong(number + 1) : spool.size();
    return spool.read(starts.getLong(number), (int) (end - starts.getLong(number)));
  }

  @Override
  public void close() {
    if (spool != null) {
      spool.close();
    }
  }
}
