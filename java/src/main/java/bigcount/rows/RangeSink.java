package bigcount.rows;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.countfile.CountFileWriter;
import bigcount.format.Records;
import bigcount.key.FormatOptions;
import bigcount.table.SplitterTree;
import java.util.Arrays;
import java.util.List;

/**
 * A worker's side of a sort: spreads {@link KeyedRecords} over ranges of keys, and keeps their
 * order within each. Partition 0 is for records with no key, and the ranges follow.
 */
public final class RangeSink extends RecordSink {
  static final int KEYLESS = 0;
  private static final int LARGEST_BLOCK = 48 * Sizes.KB;

  private final CountFileWriter writer;

  /** Null if there is only one range. */
  private final SplitterTree ranges;

  private final int blockSize;
  private final byte[][] blocks;
  private final int[] ends;
  private final int[] records;
  private final int[] keyedRows = new int[Batch.CAPACITY];
  private final int[] ranks = new int[Batch.CAPACITY];

  public RangeSink(CountFileWriter writer, List<byte[]> splitters, long memory) {
    this.writer = writer;
    ranges = splitters.isEmpty() ? null : SplitterTree.of(splitters);
    int partitions = splitters.size() + 2;
    blockSize = Sizes.clamp(memory / 2 / partitions, 256, LARGEST_BLOCK);
    blocks = new byte[partitions][];
    ends = new int[partitions];
    records = new int[partitions];
    // As if full, so that a block is made only for a partition that gets a record.
    Arrays.fill(ends, blockSize);
  }

  /** Whether a partition can hold only one key, so that its records are in order as they are. */
  static boolean holdsOneKey(int partition, List<byte[]> splitters) {
    if (partition < 2 || partition > splitters.size()) {
      return partition == KEYLESS;
    }
    byte[] low = splitters.get(partition - 2);
    byte[] high = splitters.get(partition - 1);
    return high.length == low.length + 1
        && high[low.length] == 0
        && Arrays.mismatch(low, high) == low.length;
  }

  @Override
  public void accept(Batch batch) {
    int count = 0;
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE && (batch.length(row) > 0 || !isBlank(batch, row))) {
        keyedRows[count++] = row;
      } else if (batch.kind[row] != Batch.NONE || batch.isKeyless(row)) {
        add(batch, row, KEYLESS);
      }
    }
    if (ranges != null) {
      ranges.rankAll(batch, keyedRows, count, ranks);
    }
    for (int index = 0; index < count; index++) {
      add(batch, keyedRows[index], KEYLESS + 1 + ranks[index]);
    }
  }

  /**
   * A reader gives a blank line an empty key, but it belongs with the lines that lack the field.
   */
  private static boolean isBlank(Batch batch, int row) {
    return batch instanceof Records read && read.isBlank(row, FormatOptions.NO_DELIMITER);
  }

  private void add(Batch batch, int row, int partition) {
    int most = KeyedRecords.mostBytes(batch, row);
    if (most > blockSize - ends[partition]) {
      flush(partition);
      if (most > blockSize - CountFileWriter.BLOCK_HEADER) {
        byte[] alone = new byte[CountFileWriter.BLOCK_HEADER + most + Words.SLACK];
        writer.appendRaw(
            partition, alone, KeyedRecords.put(batch, row, alone, CountFileWriter.BLOCK_HEADER), 1);
        return;
      }
      if (blocks[partition] == null) {
        blocks[partition] = new byte[blockSize + Words.SLACK];
        ends[partition] = CountFileWriter.BLOCK_HEADER;
      }
    }
    ends[partition] = KeyedRecords.put(batch, row, blocks[partition], ends[partition]);
    records[partition]++;
  }

  private void flush(int partition) {
    if (records[partition] > 0) {
      writer.appendRaw(partition, blocks[partition], ends[partition], records[partition]);
      ends[partition] = CountFileWriter.BLOCK_HEADER;
      records[partition] = 0;
    }
  }

  @Override
  public void finish() {
    for (int partition = 0; partition < blocks.length; partition++) {
      flush(partition);
    }
  }
}
