package bigcount.io.countfile;

import static bigcount.io.countfile.CountFileWriter.BLOCK_HEADER;

import bigcount.base.Batch;
import bigcount.base.Words;

/**
 * Gathers text rows into a block for each partition. {@link TextRows} has their layout.
 *
 * <p>Against {@link RawBlocks} it saves 5% of the processor time of common on URLs.
 */
public final class TextBlocks extends PartitionBlocks {
  private static final int ROW_OVERHEAD = TextRows.LONGEST_PREFIX + Words.SLACK;
  private static final long ONE_ROW = 1L << 32;

  /** The blocks, side by side. */
  private final byte[] bytes;

  /** For each block: its rows in the high half, and where it ends in the low. */
  private final long[] fills;

  private final long[] totals;

  public TextBlocks(CountFileWriter writer, BlockType type, int partitions, int blockSize) {
    super(writer, type, partitions, blockSize);
    bytes = new byte[partitions * this.blockSize];
    fills = new long[partitions];
    totals = new long[partitions];
    for (int partition = 0; partition < partitions; partition++) {
      fills[partition] = partition * this.blockSize + BLOCK_HEADER;
    }
  }

  /** Adds each of the rows to the partition at the same index. */
  public void add(Batch batch, int[] rows, int[] partitions, int count) {
    int index = addWhileThereIsRoom(batch, rows, partitions, 0, count);
    while (index < count) {
      int row = rows[index];
      if (batch.length(row) > blockSize - BLOCK_HEADER - ROW_OVERHEAD) {
        writeAlone(batch, row, partitions[index++]);
      } else {
        flush(partitions[index]);
      }
      index = addWhileThereIsRoom(batch, rows, partitions, index, count);
    }
  }

  private int addWhileThereIsRoom(Batch batch, int[] rows, int[] partitions, int from, int to) {
    for (int index = from; index < to; index++) {
      int row = rows[index];
      int partition = partitions[index];
      int length = batch.length(row);
      long fill = fills[partition];
      if (length > (partition + 1) * blockSize - ROW_OVERHEAD - (int) fill) {
        return index;
      }
      long count = batch.countOf(row);
      int key = TextRows.putPrefix(bytes, (int) fill, length, count);
      fills[partition] = fill + ONE_ROW + key + length - (int) fill;
      totals[partition] += count;
      Words.copy(batch.bytes, batch.from[row], bytes, key, length);
    }
    return to;
  }

  private void writeAlone(Batch batch, int row, int partition) {
    int length = batch.length(row);
    byte[] block = new byte[BLOCK_HEADER + length + ROW_OVERHEAD];
    int key = TextRows.putPrefix(block, BLOCK_HEADER, length, batch.countOf(row));
    System.arraycopy(batch.bytes, batch.from[row], block, key, length);
    append(partition, block, 0, key + length, 1, batch.countOf(row));
  }

  @Override
  void flush(int partition) {
    int start = partition * blockSize;
    long fill = fills[partition];
    if (fill >= ONE_ROW) {
      append(partition, bytes, start, (int) fill, fill >>> 32, totals[partition]);
    }
    fills[partition] = start + BLOCK_HEADER;
    totals[partition] = 0;
  }
}
