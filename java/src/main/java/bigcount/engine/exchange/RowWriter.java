package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.engine.table.Partitioner;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;

/**
 * Spreads {@link KeyedRows} over the partitions of a count file, on one thread. Rows are never
 * combined, and keep their order within each partition. All arrays that it is given need slack.
 */
public final class RowWriter {
  private static final int LARGEST_BLOCK = 48 * Sizes.KB;

  private final BlockType type;
  private final Partitioning partitioning;
  private final int windowBits;
  private final Partitioner partitioner;
  private final RawBlocks blocks;
  private final int[] keyedRows = new int[Batch.CAPACITY];
  private final int[] found = new int[Batch.CAPACITY];

  /** By row of the batch that was last placed. */
  private final int[] partitions = new int[Batch.CAPACITY];

  /** Its blocks take at most so much memory, unless they would be very small. */
  public RowWriter(CountFileWriter file, BlockType type, Partitioning partitioning, long memory) {
    this.type = type;
    this.partitioning = partitioning;
    windowBits = partitioning.windowBits();
    partitioner = new Partitioner(partitioning);
    int blockSize = Sizes.clamp(memory / partitioning.count(), 256, LARGEST_BLOCK);
    blocks = new RawBlocks(file, type, partitioning.count(), blockSize);
  }

  /** Finds the partitions of a batch's text keys, whose rows may then be added. */
  public void place(Batch keys) {
    int count = keys.listKeyed(keyedRows);
    partitioner.place(keys, keyedRows, null, count, found);
    for (int index = 0; index < count; index++) {
      partitions[keyedRows[index]] = found[index];
    }
  }

  /** Adds a row that has been placed. A key that lies inside its payload is stored only once. */
  public void add(Batch keys, int row, byte[] payload, int from, int to) {
    int keyLength = keys.kind[row] == Batch.NONE ? 0 : keys.length(row);
    boolean inside = payload == keys.bytes && keys.from[row] >= from && keys.to[row] <= to;
    int apart = inside ? 0 : keyLength;
    int length = to - from;
    ByteBuilder block = blocks.room(partitions[row], KeyedRows.LONGEST_HEADER + length + apart, 1);
    byte[] bytes = block.reserve(KeyedRows.LONGEST_HEADER + length + apart);
    int keyStart = inside ? keys.from[row] - from : length;
    int at = KeyedRows.putHeader(length, keyLength, keyStart, bytes, block.size());
    Words.copy(payload, from, bytes, at, length);
    if (apart > 0) {
      Words.copy(keys.bytes, keys.from[row], bytes, at + length, apart);
    }
    block.resize(at + length + apart);
  }

  /** Adds a row of {@link BlockType#POSITIONS} that has been placed by its key. */
  public void add(Batch keys, int row, long position) {
    put(partitions[row], position, keys.bytes, keys.from[row], keys.to[row]);
  }

  /** Adds a row of {@link BlockType#POSITIONS} to the window of its position. */
  public void addAt(long position, byte[] key, int from, int to) {
    put((int) (position - partitioning.first() >> windowBits), position, key, from, to);
  }

  private void put(int partition, long position, byte[] key, int from, int to) {
    int most = KeyedRows.LONGEST_HEADER + Long.BYTES + to - from;
    ByteBuilder block = blocks.room(partition, most, 1);
    byte[] bytes = block.reserve(most);
    int width = Words.width(position);
    int at = KeyedRows.putHeader(width, to - from, width, bytes, block.size());
    Words.put(bytes, at, position);
    if (to > from) {
      Words.copy(key, from, bytes, at + width, to - from);
    }
    block.resize(at + width + to - from);
  }

  /** Places and adds rows that were stored before. */
  void addAll(KeyedRows rows) {
    if (!partitioning.isByPosition()) {
      place(rows);
    }
    for (int row = 0; row < rows.size; row++) {
      if (partitioning.isByPosition()) {
        addAt(rows.number[row], rows.bytes, rows.from[row], rows.to[row]);
      } else if (type == BlockType.POSITIONS) {
        add(rows, row, rows.number[row]);
      } else {
        add(rows, row, rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]);
      }
    }
  }

  public void finish() {
    blocks.flush();
  }
}
