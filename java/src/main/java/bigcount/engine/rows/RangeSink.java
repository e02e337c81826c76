package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.table.Partitioning;
import bigcount.engine.table.SplitterTree;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.util.Arrays;
import java.util.List;

/**
 * A worker's side of a sort: spreads {@link KeyedRecords} over ranges of keys, and keeps their
 * order within each. Partition 0 is for records with no key, and the ranges follow.
 */
public final class RangeSink implements KeySink {
  static final int KEYLESS = 0;
  private static final int LARGEST_BLOCK = 48 * Sizes.KB;

  /** Null if there is only one range. */
  private final SplitterTree ranges;

  private final RawBlocks blocks;
  private final int[] keyedRows = new int[Batch.CAPACITY];
  private final int[] ranks = new int[Batch.CAPACITY];

  public RangeSink(CountFileWriter writer, Partitioning partitioning, long memory) {
    ranges = partitioning.count() == 1 ? null : SplitterTree.of(partitioning);
    int partitions = partitioning.count() + 1;
    int blockSize = Sizes.clamp(memory / 2 / partitions, 256, LARGEST_BLOCK);
    blocks = new RawBlocks(writer, BlockType.RAW, partitions, blockSize);
  }

  @Override
  public KeyForm form() {
    return KeyForm.RECORDS;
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
    return batch instanceof Records read && read.isBlank(row, RecordFormat.NO_SEPARATOR);
  }

  private void add(Batch batch, int row, int partition) {
    int most = KeyedRecords.mostBytes(batch, row);
    ByteBuilder block = blocks.room(partition, most, 1);
    block.resize(KeyedRecords.put(batch, row, block.reserve(most), block.size()));
  }

  @Override
  public void finish() {
    blocks.flush();
  }
}
