package bigcount.io.countfile;

import bigcount.base.Words;

/** Gathers entries of a long and an int into a block for each partition. */
public final class HashBlocks extends PartitionBlocks {
  public static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;
  private static final int HEADER = CountFileWriter.BLOCK_HEADER;

  private final byte[] blocks;
  private final int[] ends;

  public HashBlocks(CountFileWriter writer, int partitions, int blockSize) {
    super(writer, BlockType.HASHES, partitions, blockSize);
    blocks = new byte[partitions * this.blockSize + Words.SLACK];
    ends = emptyEnds(HEADER);
  }

  public void add(int partition, long first, int second) {
    int end = ends[partition];
    Words.put(blocks, end, first);
    Words.put(blocks, end + Long.BYTES, second);
    ends[partition] = end + ENTRY_BYTES;
    // The next entry's int is written as a long too.
    if (end + ENTRY_BYTES + 2 * Long.BYTES > (partition + 1) * blockSize) {
      flush(partition);
    }
  }

  @Override
  void flush(int partition) {
    int start = partition * blockSize;
    int rows = (ends[partition] - start - HEADER) / ENTRY_BYTES;
    if (rows > 0) {
      append(partition, blocks, start, ends[partition], rows, 0);
      ends[partition] = start + HEADER;
    }
  }
}
