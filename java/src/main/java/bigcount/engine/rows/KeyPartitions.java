package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.merge.Counts;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Spreads {@link KeyedRecords} over partitions by their keys' hashes, and keeps their order. */
final class KeyPartitions {
  private static final int LARGEST_BLOCK = 48 * Sizes.KB;

  private final KeyHasher hasher;
  private final int count;
  private final RawBlocks blocks;
  private final int[] partitions = new int[Batch.CAPACITY];
  private int prefetched;

  KeyPartitions(CountFileWriter writer, Partitioning partitioning, long memory) {
    hasher = new KeyHasher(partitioning.seed());
    count = partitioning.count();
    int blockSize = Sizes.clamp(memory / 2 / count, 256, LARGEST_BLOCK);
    blocks = new RawBlocks(writer, BlockType.RECORDS, count, blockSize);
  }

  /** Finds the partition of each row. Its block is brought into the cache while others are too. */
  void place(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      long hash = batch.kind[row] == Batch.NONE ? 0 : hasher.hashOf(batch, row) & 0xFFFFFFFFL;
      partitions[row] = (int) (hash * count >>> 32);
    }
    prefetched += blocks.prefetch(partitions, batch.size);
  }

  /** The block for an entry with the key of a row that was placed, and a record of this length. */
  ByteBuilder room(Batch batch, int row, int length) {
    return blocks.room(
        partitions[row], KeyedRecords.LONGEST_HEADER + length + batch.length(row), 1);
  }

  void flush() {
    blocks.flush();
  }

  /** Groups the chains by their partitions. Each side's stay in their order. */
  static List<Counts> of(Counts counts) {
    Map<Integer, Counts> partitions = new TreeMap<>();
    for (Chain chain : counts.all()) {
      partitions.putIfAbsent(chain.partition(), Counts.empty());
    }
    for (Chain chain : counts.left()) {
      partitions.get(chain.partition()).left().add(chain);
    }
    for (Chain chain : counts.right()) {
      partitions.get(chain.partition()).right().add(chain);
    }
    return new ArrayList<>(partitions.values());
  }
}
