package bigcount.io.countfile;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/**
 * Gathers bytes into a block for each partition, on one thread, and keeps their order within each.
 */
public final class RawBlocks {
  private final CountFileWriter writer;
  private final BlockType type;
  private final int blockSize;

  /** Each is made when it is first needed. */
  private final ByteBuilder[] blocks;

  private final long[] rows;

  /** The only block that a long row may have made larger than the others. */
  private int latest;

  public RawBlocks(CountFileWriter writer, BlockType type, int partitions, int blockSize) {
    this.writer = writer;
    this.type = type;
    this.blockSize = blockSize;
    blocks = new ByteBuilder[partitions];
    rows = new long[partitions];
  }

  /** The block to which the caller adds at most so many bytes, that stand for so many rows. */
  public ByteBuilder room(int partition, int bytes, long moreRows) {
    if (blocks[partition] == null || blocks[partition].size() + bytes > blockSize) {
      renew(partition);
    }
    rows[partition] += moreRows;
    return blocks[partition];
  }

  /** Brings the ends of some blocks into the cache. The caller must keep the result. */
  public int prefetch(int[] partitions, int count) {
    int sum = 0;
    for (int index = 0; index < count; index++) {
      ByteBuilder block = blocks[partitions[index]];
      sum += block == null ? 0 : block.array()[block.size() + Words.SLACK - 1];
    }
    return sum;
  }

  private void renew(int partition) {
    if (blocks[latest] != null && blocks[latest].array().length > blockSize + Words.SLACK) {
      flush(latest);
      blocks[latest] = null;
    }
    flush(partition);
    blocks[partition] = blocks[partition] == null ? new ByteBuilder(blockSize) : blocks[partition];
    blocks[partition].resize(CountFileWriter.BLOCK_HEADER);
    latest = partition;
  }

  private void flush(int partition) {
    ByteBuilder block = blocks[partition];
    if (block != null && (block.size() > CountFileWriter.BLOCK_HEADER || rows[partition] > 0)) {
      Chain chain = writer.chain(type, partition, partition);
      writer.append(chain, block.array(), 0, block.size(), rows[partition], 0, 0);
      block.resize(CountFileWriter.BLOCK_HEADER);
      rows[partition] = 0;
    }
  }

  public void flush() {
    for (int partition = 0; partition < blocks.length; partition++) {
      flush(partition);
    }
  }
}
