package bigcount.io.countfile;

import static bigcount.io.countfile.CountFileWriter.BLOCK_HEADER;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/**
 * Gathers rows into a block for each partition, on one thread, and keeps their order within each.
 */
public final class RawBlocks extends PartitionBlocks {

  /** The blocks, side by side. Its size is where the {@link #latest} partition's block ends. */
  private final ByteBuilder blocks;

  private final int[] ends;
  private final long[] rows;

  private int latest;

  /** Takes the place of the latest partition's block if its row is too long for that; else null. */
  private ByteBuilder oversized;

  public RawBlocks(CountFileWriter writer, BlockType type, int partitions, int blockSize) {
    super(writer, type, partitions, blockSize);
    blocks = new ByteBuilder(partitions * this.blockSize);
    blocks.resize(BLOCK_HEADER);
    ends = emptyEnds(BLOCK_HEADER);
    rows = new long[partitions];
  }

  /** Where the caller adds, before its next call, at most so many bytes for so many rows. */
  public ByteBuilder room(int partition, int bytes, long moreRows) {
    ends[latest] = blocks.size();
    if (oversized != null) {
      flush(latest);
    }
    if (!fits(partition, bytes)) {
      renew(partition, bytes);
    }
    latest = partition;
    rows[partition] += moreRows;
    blocks.resize(ends[partition]);
    return oversized == null ? blocks : oversized;
  }

  private boolean fits(int partition, int bytes) {
    return bytes <= (partition + 1) * blockSize - Words.SLACK - ends[partition];
  }

  private void renew(int partition, int bytes) {
    flush(partition);
    if (!fits(partition, bytes)) {
      oversized = new ByteBuilder(BLOCK_HEADER + bytes);
      oversized.resize(BLOCK_HEADER);
    }
  }

  @Override
  void flush(int partition) {
    byte[] bytes = oversized == null ? blocks.array() : oversized.array();
    int start = oversized == null ? partition * blockSize : 0;
    int end = oversized == null ? ends[partition] : oversized.size();
    if (end > start + BLOCK_HEADER || rows[partition] > 0) {
      append(partition, bytes, start, end, rows[partition], 0);
    }
    oversized = null;
    ends[partition] = partition * blockSize + BLOCK_HEADER;
    rows[partition] = 0;
  }

  @Override
  public void flush() {
    ends[latest] = blocks.size();
    flush(latest);
    super.flush();
    blocks.resize(ends[latest]);
  }
}
