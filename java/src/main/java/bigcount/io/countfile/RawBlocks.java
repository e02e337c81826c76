package bigcount.io.countfile;

import static bigcount.io.countfile.CountFileWriter.BLOCK_HEADER;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import java.util.Arrays;

/**
 * Gathers rows into a block for each partition, on one thread, and keeps their order within each.
 * The blocks lie in one array, since looking up an object for each row took longer than hashing its
 * key.
 */
public final class RawBlocks {
  private final CountFileWriter writer;
  private final BlockType type;
  private final int blockSize;

  /** The blocks, side by side. Its size is where the {@link #latest} partition's block ends. */
  private final ByteBuilder blocks;

  private final int[] ends;
  private final long[] rows;

  /** The occurrences that each block's rows of text stand for. */
  private final long[] totals;

  private int latest;

  /** Takes the place of the latest partition's block if its row is too long for that; else null. */
  private ByteBuilder oversized;

  public RawBlocks(CountFileWriter writer, BlockType type, int partitions, int blockSize) {
    this.writer = writer;
    this.type = type;
    this.blockSize = spaced(blockSize);
    blocks = new ByteBuilder(partitions * this.blockSize);
    blocks.resize(BLOCK_HEADER);
    ends = new int[partitions];
    Arrays.setAll(ends, partition -> partition * this.blockSize + BLOCK_HEADER);
    rows = new long[partitions];
    totals = new long[partitions];
  }

  /** An odd number of cache lines, so that blocks which fill alike do not share a cache set. */
  static int spaced(int blockSize) {
    return blockSize & -64 | 64;
  }

  /** Adds each of the rows, as {@link TextRows} has them, to the partition at the same index. */
  public void addTexts(Batch batch, int[] chosen, int[] partitions, int count) {
    settle();
    int index = addWhileThereIsRoom(batch, chosen, partitions, 0, count);
    while (index < count) {
      latest = partitions[index];
      renew(latest, TextRows.LONGEST_PREFIX + batch.length(chosen[index]));
      if (oversized != null) {
        addOversized(batch, chosen[index++]);
      }
      index = addWhileThereIsRoom(batch, chosen, partitions, index, count);
    }
    blocks.resize(ends[latest]);
  }

  /** With no call in it, this loop takes half the time. */
  private int addWhileThereIsRoom(Batch batch, int[] chosen, int[] partitions, int from, int to) {
    byte[] bytes = blocks.array();
    for (int index = from; index < to; index++) {
      int row = chosen[index];
      int partition = partitions[index];
      int length = batch.length(row);
      if (!fits(partition, TextRows.LONGEST_PREFIX + length)) {
        return index;
      }
      int key = TextRows.putPrefix(bytes, ends[partition], length, batch.countOf(row));
      ends[partition] = key + length;
      rows[partition]++;
      totals[partition] += batch.countOf(row);
      Words.copy(batch.bytes, batch.from[row], bytes, key, length);
    }
    return to;
  }

  private void addOversized(Batch batch, int row) {
    long count = batch.countOf(row);
    oversized.resize(TextRows.putPrefix(oversized.array(), BLOCK_HEADER, batch.length(row), count));
    oversized.add(batch.bytes, batch.from[row], batch.to[row]);
    rows[latest] = 1;
    totals[latest] = count;
    flush(latest);
  }

  /** Adds a row of a long and an int to blocks that take no other rows. */
  public void addPair(int partition, long first, int second) {
    if (!fits(partition, 2 * Long.BYTES)) {
      flush(partition);
    }
    int at = ends[partition];
    ends[partition] = at + Long.BYTES + Integer.BYTES;
    rows[partition]++;
    Words.put(blocks.array(), at, first);
    Words.put(blocks.array(), at + Long.BYTES, second);
    blocks.resize(ends[latest]);
  }

  /** Takes in what the caller has added to the latest partition. */
  private void settle() {
    ends[latest] = blocks.size();
    if (oversized != null) {
      flush(latest);
    }
  }

  /** Where the caller adds, before its next call, at most so many bytes for so many rows. */
  public ByteBuilder room(int partition, int bytes, long moreRows) {
    settle();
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

  private void flush(int partition) {
    byte[] bytes = oversized == null ? blocks.array() : oversized.array();
    int start = oversized == null ? partition * blockSize : 0;
    int end = oversized == null ? ends[partition] : oversized.size();
    if (end > start + BLOCK_HEADER || rows[partition] > 0) {
      Chain chain = writer.chain(type, partition, partition);
      writer.append(chain, bytes, start, end, rows[partition], 0, totals[partition]);
    }
    oversized = null;
    ends[partition] = partition * blockSize + BLOCK_HEADER;
    rows[partition] = 0;
    totals[partition] = 0;
  }

  public void flush() {
    settle();
    for (int partition = 0; partition < ends.length; partition++) {
      flush(partition);
    }
    blocks.resize(ends[latest]);
  }
}
