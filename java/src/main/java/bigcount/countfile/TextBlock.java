package bigcount.countfile;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Words;

/**
 * Gathers the text rows of one partition into blocks. A row is twice the key's length, plus one if
 * a count follows; that count, if it is not 1; and the key. The numbers are LEB128.
 */
public final class TextBlock {
  private static final int LONGEST_PREFIX = 15;

  private final CountFileWriter writer;
  private final Chain chain;
  private final int blockSize;
  private byte[] bytes;
  private int size = CountFileWriter.BLOCK_HEADER;
  private int rows;
  private long total;

  public TextBlock(CountFileWriter writer, int partition, int blockSize) {
    this.writer = writer;
    this.blockSize = blockSize;
    chain = writer.chain(Lane.TEXT, partition, partition);
    bytes = new byte[blockSize + Words.SLACK];
  }

  public void add(byte[] key, int from, int length, long count) {
    if (size + length + LONGEST_PREFIX <= blockSize) {
      put(key, from, length, count);
    } else {
      addToNextBlock(key, from, length, count);
    }
  }

  private void addToNextBlock(byte[] key, int from, int length, long count) {
    flush();
    if (size + length + LONGEST_PREFIX <= blockSize) {
      put(key, from, length, count);
      return;
    }
    byte[] usual = bytes;
    bytes = new byte[size + length + Words.SLACK];
    put(key, from, length, count);
    flush();
    bytes = usual;
  }

  private void put(byte[] key, int from, int length, long count) {
    int at =
        count == 1
            ? putNumber(size, length << 1)
            : putNumber(putNumber(size, length << 1 | 1), count);
    Words.copy(key, from, bytes, at, length);
    size = at + length;
    rows++;
    total += count;
  }

  private int putNumber(int start, long value) {
    int at = start;
    long rest = value;
    for (; rest > 0x7F; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at] = (byte) rest;
    return at + 1;
  }

  public void flush() {
    if (rows > 0) {
      writer.append(chain, bytes, size, rows, 0, total);
    }
    size = CountFileWriter.BLOCK_HEADER;
    rows = 0;
    total = 0;
  }

  static void decode(byte[] block, int length, Batch batch, KeySink sink) {
    batch.bytes = block;
    batch.weighted = true;
    for (int at = CountFileWriter.BLOCK_HEADER; at < length; ) {
      at = decodeRows(block, at, length, batch);
      sink.accept(batch);
    }
  }

  private static int decodeRows(byte[] block, int start, int length, Batch batch) {
    int at = start;
    int row = 0;
    for (; at < length && row < Batch.ROWS; row++) {
      int head = 0;
      for (int shift = 0; shift == 0 || block[at - 1] < 0; shift += 7) {
        head |= (block[at++] & 0x7F) << shift;
      }
      long count = ~head & 1;
      for (int shift = 0; (head & 1) != 0 && (shift == 0 || block[at - 1] < 0); shift += 7) {
        count |= (block[at++] & 0x7FL) << shift;
      }
      batch.kind[row] = Batch.TEXT;
      batch.count[row] = count;
      batch.from[row] = at;
      at += head >>> 1;
      batch.to[row] = at;
    }
    batch.size = row;
    return at;
  }
}
