package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Words;
import bigcount.engine.table.StoredKeys;

/**
 * Records with their keys, as a sort or a join stores them. Each is a header, the record, and the
 * key if that is no part of the record. The header is four bytes: the lengths of the record (11
 * bits) and of the key (10), where the key starts in the record or behind it (10), and a zero bit.
 * If they do not fit, the three are ints of their own behind a header of -1.
 */
final class KeyedRecords implements StoredKeys {
  /** A batch whose records are whole entries, which are stored again as they are. */
  static final class Entries extends Batch {}

  static final int LONGEST_HEADER = 16;
  private static final int SHORT_HEADER = 4;
  private static final int LONG_FORM = -1;
  private static final int CACHE_LINE = 64;

  /** An entry is the place of a header in these. */
  byte[] bytes;

  /** The most that {@link #put} takes for a row. */
  static int mostBytes(Batch batch, int row) {
    int end = batch.recordStart[row + 1];
    boolean keyApart =
        batch.kind[row] != Batch.NONE
            && (batch.to[row] > end || batch.from[row] < batch.recordStart[row]);
    return LONGEST_HEADER + end - batch.recordStart[row] + (keyApart ? batch.length(row) : 0);
  }

  /** Stores a row, with an empty key if it has none; returns where it ends. */
  static int put(Batch batch, int row, byte[] block, int start) {
    int from = batch.recordStart[row];
    int length = batch.recordStart[row + 1] - from;
    if (batch instanceof Entries) {
      System.arraycopy(batch.bytes, from, block, start, length);
      return start + length;
    }
    int keyLength = batch.kind[row] == Batch.NONE ? 0 : batch.length(row);
    int keyStart = batch.from[row] - from;
    boolean inside = keyStart >= 0 && keyStart + keyLength <= length;
    keyStart = inside ? keyStart : length;
    int at = putHeader(length, keyLength, keyStart, block, start);
    System.arraycopy(batch.bytes, from, block, at, length);
    if (inside || keyLength == 0) {
      return at + length;
    }
    Words.copy(batch.bytes, batch.from[row], block, at + length, keyLength);
    return at + length + keyLength;
  }

  /** Returns where the record goes. */
  private static int putHeader(int length, int keyLength, int keyStart, byte[] block, int start) {
    if ((length >> 1 | keyLength | keyStart) < 1 << 10) {
      Words.put(block, start, length | keyLength << 11 | keyStart << 21);
      return start + SHORT_HEADER;
    }
    Words.put(block, start, (long) length << 32 | LONG_FORM & 0xFFFFFFFFL);
    Words.put(block, start + 8, (long) keyStart << 32 | keyLength);
    return start + LONGEST_HEADER;
  }

  /** Appends the header of an entry whose key follows its record, and returns the builder. */
  static ByteBuilder startEntry(int length, int keyLength, ByteBuilder out) {
    byte[] block = out.reserve(LONGEST_HEADER + length + keyLength);
    out.resize(putHeader(length, keyLength, length, block, out.size()));
    return out;
  }

  private int intAt(int place) {
    return (int) Words.get(bytes, place);
  }

  @Override
  public byte[] arena() {
    return bytes;
  }

  int recordStart(int entry) {
    return entry + (intAt(entry) == LONG_FORM ? LONGEST_HEADER : SHORT_HEADER);
  }

  int recordEnd(int entry) {
    int header = intAt(entry);
    return recordStart(entry) + (header == LONG_FORM ? intAt(entry + 4) : header & 0x7FF);
  }

  @Override
  public int keyLength(int entry) {
    int header = intAt(entry);
    return header == LONG_FORM ? intAt(entry + 8) : header >> 11 & 0x3FF;
  }

  @Override
  public int keyStart(int entry) {
    int header = intAt(entry);
    return recordStart(entry) + (header == LONG_FORM ? intAt(entry + 12) : header >> 21);
  }

  int next(int entry) {
    return Math.max(recordEnd(entry), keyStart(entry) + keyLength(entry));
  }

  /** Brings some entries into the cache. The caller must keep the result, or no load is made. */
  int prefetch(int[] entries, int from, int to) {
    int sum = 0;
    for (int index = from; index < to; index++) {
      sum += bytes[entries[index]] + bytes[entries[index] + CACHE_LINE - 1];
    }
    return sum;
  }

  /** Hands on the entries in a stretch of the bytes. */
  void feed(int from, int to, Entries batch, KeySink sink) {
    batch.bytes = bytes;
    for (int entry = from; entry < to; sink.accept(batch)) {
      for (batch.size = 0; batch.size < Batch.ROWS && entry < to; entry = next(entry)) {
        batch.kind[batch.size] = Batch.TEXT;
        batch.recordStart[batch.size] = entry;
        batch.from[batch.size] = keyStart(entry);
        batch.to[batch.size++] = keyStart(entry) + keyLength(entry);
      }
      batch.recordStart[batch.size] = entry;
    }
  }
}
