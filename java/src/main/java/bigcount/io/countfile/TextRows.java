package bigcount.io.countfile;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import java.util.Arrays;

/**
 * The rows of a text block. A row is twice the key's length, plus one if a count follows; that
 * count, if it is not 1; and the key. The numbers are LEB128.
 */
final class TextRows {
  static final int LONGEST_PREFIX = 15;

  private TextRows() {}

  /** Writes what comes before a key, and returns where the key goes. */
  static int putPrefix(byte[] bytes, int at, int length, long count) {
    if (length < 64 && count < 128) {
      // The usual row, written with no branch on its count.
      int counted = (int) (-(count ^ 1) >>> 63);
      bytes[at] = (byte) (length << 1 | counted);
      bytes[at + 1] = (byte) count;
      return at + 1 + counted;
    }
    return count == 1
        ? putNumber(bytes, at, length << 1)
        : putNumber(bytes, putNumber(bytes, at, length << 1 | 1), count);
  }

  private static int putNumber(byte[] bytes, int start, long value) {
    int at = start;
    long rest = value;
    for (; rest > 0x7F; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at] = (byte) rest;
    return at + 1;
  }

  static void decode(Chain chain, byte[] block, int length, Batch batch, KeySink sink) {
    batch.bytes = block;
    batch.weighted = true;
    for (int at = CountFileWriter.BLOCK_HEADER; at < length; ) {
      at = decodeRows(block, at, length, batch);
      StoredColumns.detach(batch, chain.file.firstPosition);
      sink.accept(batch);
    }
  }

  private static int decodeRows(byte[] block, int start, int length, Batch batch) {
    int at = start;
    int row = 0;
    long[] counts = batch.count;
    int[] starts = batch.from;
    int[] ends = batch.to;
    for (; row < Batch.ROWS && at < length; row++) {
      int head = block[at];
      long count = block[at + 1] & -(head & 1) | ~head & 1;

      if ((head | count) >= 0) {
        // One step, since the next row's load waits for it.
        at += head + 3 >>> 1;
      } else {
        head = (int) number(block, at);
        at = skipNumber(block, at);
        count = (head & 1) == 0 ? 1 : number(block, at);
        at = ((head & 1) == 0 ? at : skipNumber(block, at)) + (head >>> 1);
      }
      counts[row] = count;
      starts[row] = at - (head >>> 1);
      ends[row] = at;
    }
    Arrays.fill(batch.kind, 0, row, Batch.TEXT);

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
