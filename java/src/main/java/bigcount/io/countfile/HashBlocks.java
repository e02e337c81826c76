package bigcount.io.countfile;

import bigcount.base.Words;
import java.util.Arrays;

/**
 * Gathers entries of a long and an int into a block for each partition, on one thread. The blocks
 * share one array, since looking up an object for each entry took longer than hashing its line.
 */
public final class HashBlocks {
  public static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;

  private static final int HEADER = CountFileWriter.BLOCK_HEADER;

  private final CountFileWriter writer;
  private final int blockSize;

  /** Leaves room behind each block for the last entry's int to be written as a long. */
  private final int stride;

  private final byte[] blocks;
  private final int[] sizes;

  public HashBlocks(CountFileWriter writer, int partitions, int entriesPerBlock) {
    this.writer = writer;
    blockSize = HEADER + entriesPerBlock * ENTRY_BYTES;
    stride = blockSize + Long.BYTES;
    blocks = new byte[partitions * stride + Words.SLACK];
    sizes = new int[partitions];
    Arrays.fill(sizes, HEADER);
  }

  public void add(int partition, long first, int second) {
    int size = sizes[partition];
    Words.put(blocks, partition * stride + size, first);
    Words.put(blocks, partition * stride + size + Long.BYTES, second);
    sizes[partition] = size + ENTRY_BYTES;
    if (size + ENTRY_BYTES == blockSize) {
      flush(partition);
    }
  }

  private void flush(int partition) {
    int size = sizes[partition];
    if (size > HEADER) {
      Chain chain = writer.chain(BlockType.HASHES, partition, partition);
      int start = partition * stride;
      writer.append(chain, blocks, start, start + size, (size - HEADER) / ENTRY_BYTES, 0, 0);
      sizes[partition] = HEADER;
    }
  }

  public void flush() {
    for (int partition = 0; partition < sizes.length; partition++) {
      flush(partition);
    }
  }
}
