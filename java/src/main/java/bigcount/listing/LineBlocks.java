package bigcount.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.countfile.CountFileWriter;

/** Stores whole lines, in order, as one partition of a count file. */
public final class LineBlocks {
  private final CountFileWriter writer;
  private final int partition;
  private final int blockSize;
  private ByteBuilder block;

  /** How many records came into the block through {@link #add}. */
  private int records;

  public LineBlocks(CountFileWriter writer, int partition, int blockSize) {
    this.writer = writer;
    this.partition = partition;
    this.blockSize = blockSize;
    renew();
  }

  private void renew() {
    block = new ByteBuilder(CountFileWriter.BLOCK_HEADER + blockSize);
    block.resize(CountFileWriter.BLOCK_HEADER);
  }

  public void add(Batch batch, int row) {
    if (block.size() + batch.recordStart[row + 1] - batch.recordStart[row] > blockSize) {
      flush();
    }
    batch.appendRecord(row, block);
    records++;
    if (block.size() > blockSize) {
      flush();
    }
  }

  /** Writes many lines at once, without counting them. */
  public void addWhole(byte[] lines, int from, int to) {
    for (int start = from; start < to; ) {
      int end = Search.indexOf(lines, Math.min(to - 1, start + blockSize / 2), to, '\n') + 1;
      block.add(lines, start, end);
      flush();
      start = end;
    }
  }

  public void flush() {
    int size = block.size();
    if (size > CountFileWriter.BLOCK_HEADER) {
      writer.appendRecords(partition, block.array(), size, records);
    }
    records = 0;
    block.resize(CountFileWriter.BLOCK_HEADER);
    if (size > CountFileWriter.BLOCK_HEADER + blockSize) {
      // One long line must not leave every shard with a buffer of its size.
      renew();
    }
  }
}
