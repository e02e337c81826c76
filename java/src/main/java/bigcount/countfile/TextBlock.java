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
  private final int partition;
  private final int blockSize;
  private byte[] bytes = new byte[0];
  private int size = CountFileWriter.BLOCK_HEADER;
  private int rows;
  private long total;

  public TextBlock(CountFileWriter writer, int partition, int blockSize) {
    this.writer = writer;
    this.partition = partition;
    this.blockSize = blockSize;
  }

  /**
   * Adds each text row to its partition's block; returns the first whose block is full, or the end.
   */
  public static int addWhileThereIsRoom(
      TextBlock[] blocks, int[] partitions, Batch batch, int from, int to) {
    for (int row = from; row < to; row++) {
      if (batch.kind[row] == Batch.TEXT) {
        TextBlock block = blocks[partitions[row]];
        int length = batch.to[row] - batch.from[row];
        if (block.size + length + LONGEST_PREFIX + Words.SLACK > block.bytes.length) {
          return row;
        }
        block.put(batch.bytes, batch.from[row], length, batch.countOf(row));
      }
    }
    return to;
  }

  public void addToNextBlock(Batch batch, int row) {
    flush();
    int length = batch.to[row] - batch.from[row];
    int needed = size + length + LONGEST_PREFIX;
    if (bytes.length < needed + Words.SLACK) {
      bytes = new byte[Math.max(blockSize, needed) + Words.SLACK];
    }
    put(batch.bytes, batch.from[row], length, batch.countOf(row));
    if (needed > blockSize) {
      // One long key must not leave every partition with a buffer of its size.
      flush();
      bytes = new byte[0];
    }
  }

  private void put(byte[] key, int from, int length, long count) {
    int at = size;
    if (length < 64 && count < 128) {
      // The usual row, written with no branch on its count.
      int counted = (int) (1 - count >>> 63);
      bytes[at] = (byte) (length << 1 | counted);
      bytes[at + 1] = (byte) count;
      at += 1 + counted;
    } else {
      at =
          count == 1
              ? putNumber(at, length << 1)
              : putNumber(putNumber(at, length << 1 | 1), count);
    }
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
      writer.append(writer.chain(Lane.TEXT, partition, partition), bytes, size, rows, 0, total);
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
      int head = block[at];
      long count = block[at + 1] & -(head & 1) | ~head & 1;
      if ((head | count) >= 0) {
        at += 1 + (head & 1);
      } else {
        head = (int) number(block, at);
        at = skipNumber(block, at);
        count = (head & 1) == 0 ? 1 : number(block, at);
        at = (head & 1) == 0 ? at : skipNumber(block, at);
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

  private static long number(byte[] block, int start) {
    long value = block[start] & 0x7F;
    for (int at = start; block[at] < 0; at++) {
      value |= (block[at + 1] & 0x7FL) << 7 * (at + 1 - start);
    }
    return value;
  }

  private static int skipNumber(byte[] block, int start) {
    int at = start;
    while (block[at] < 0) {
      at++;
    }
    return at + 1;
  }
}
