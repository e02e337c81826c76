package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of A's positions, cut into equal windows. Matches go to disk by window, each as a
 * {@link KeyedRecords} entry of B's cells whose key is the position of A's record.
 *
 * @param bits a window spans two to the power of this
 */
record Windows(long first, int bits, int count) {
  private static final int LARGEST_BLOCK = 48 * Sizes.KB;
  private static final int SMALLEST_GOOD_BLOCK = 16 * Sizes.KB;
  private static final int MOST = 2048;

  /** The matches of one window take about this much, so that they stay in the processor's cache. */
  private static final long CACHED_BYTES = 2 * Sizes.MB;

  /** One window and its matches. Those of each position lie in B's order. */
  record Window(long first, long end, List<Chain> matches) {}

  /** Cuts a stretch whose matches take about so many bytes, for a thread with so much memory. */
  static Windows over(long first, long positions, long bytes, long memory) {
    long wanted = Sizes.divideUp(bytes, Math.max(1, Math.min(CACHED_BYTES, memory / 16)));
    int count = Sizes.clamp(wanted, 2, Sizes.clamp(memory / 4 / SMALLEST_GOOD_BLOCK, 16, MOST));
    long span = Math.max(1, Sizes.divideUp(positions, count));
    int bits = Long.SIZE - Long.numberOfLeadingZeros(span - 1);
    return new Windows(first, bits, (int) Sizes.divideUp(positions, 1L << bits));
  }

  RawBlocks newBlocks(CountFileWriter writer, long memory) {
    int blockSize = Sizes.clamp(memory / 4 / Math.max(1, count), 256, LARGEST_BLOCK);
    return new RawBlocks(writer, BlockType.RECORDS, count, blockSize);
  }

  /** Stores a match, whose cells are the record of an entry. */
  void add(long position, KeyedRecords cells, int entry, RawBlocks blocks) {
    int from = cells.recordStart(entry);
    int length = cells.recordEnd(entry) - from;
    int most = KeyedRecords.LONGEST_HEADER + length + JoinSink.POSITION_BYTES;
    ByteBuilder block = blocks.room((int) (position - first >> bits), most, 1);
    KeyedRecords.startEntry(length, JoinSink.POSITION_BYTES, block)
        .addShort(cells.bytes, from, from + length);
    JoinSink.appendPosition(position, block);
  }

  /** Every window in order, given the chains that were written. The last stops at the end. */
  List<Window> with(List<Chain> chains, long end) {
    List<Window> windows = new ArrayList<>();
    for (long start = first; windows.size() < count; start += 1L << bits) {
      windows.add(new Window(start, Math.min(end, start + (1L << bits)), new ArrayList<>()));
    }
    for (Chain chain : chains) {
      windows.get(chain.partition()).matches.add(chain);
    }
    return windows;
  }
}
