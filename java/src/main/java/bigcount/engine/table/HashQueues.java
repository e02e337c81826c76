package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.Vector;
import bigcount.base.Words;
import java.util.Arrays;
import java.util.function.BiConsumer;

/**
 * Holds rows back, and hands them on in long turns by their hashes. One turn then needs only a
 * share of a large table, which fits the processor's cache. In a queue, a row is its hash and
 * length, a word for each column, and its key.
 *
 * <p>It saves 18% of the time of three sums for each of 200,000 groups.
 */
final class HashQueues {
  private static final int QUEUES = 32;

  /** The slots of one queue lie together, since these bits of a hash choose it. */
  private static final int SHIFT = 15;

  private final int queueSize;
  private final byte[] bytes;
  private final int[] ends = new int[QUEUES];
  private final BiConsumer<Batch, HashedRows> table;
  private final Batch rows = new Batch();
  private final HashedRows hashed = new HashedRows();

  /** Where the columns of each row in hand start, and which rows those are. */
  private final int[] places = new int[Batch.CAPACITY];

  private final int[] queued = new int[Batch.CAPACITY];

  HashQueues(int memory, BiConsumer<Batch, HashedRows> table) {
    this.table = table;
    // An odd number of cache lines, so that queues which fill alike do not share a cache set.
    queueSize = memory / QUEUES & -64 | 64;
    bytes = new byte[QUEUES * queueSize];
    for (int queue = 0; queue < QUEUES; queue++) {
      ends[queue] = queue * queueSize;
    }
    rows.bytes = bytes;
    Arrays.fill(rows.kind, Batch.TEXT);
  }

  /**
   * Takes those of the rows that it can, and leaves the others. They have no counts and no texts.
   */
  void take(Batch batch, HashedRows left) {
    if (hasWide(batch)) {
      return;
    }
    boolean first = rows.columns.length == 0;
    rows.carry(batch.aggregates());
    int count = addKeys(batch, left);
    for (int column = 0; column < batch.columns.length; column++) {
      Vector own = rows.columns[column];
      own.isNeutral = (first || own.isNeutral) && batch.columns[column].isNeutral;
      addValues(batch.columns[column].values, Long.BYTES * column, count);
    }
  }

  private static boolean hasWide(Batch batch) {
    for (Vector column : batch.columns) {
      for (int row = 0, size = column.isNeutral ? 0 : batch.size; row < size; row++) {
        if (column.isWide(row)) {
          return true;
        }
      }
    }
    return false;
  }

  private int addKeys(Batch batch, HashedRows left) {
    int beforeKey = Long.BYTES * (1 + batch.columns.length);
    int count = 0;
    for (int index = 0, size = left.size; index < size; index++) {
      int row = left.rows[index];
      int hash = left.hashes[row];
      int queue = hash >>> SHIFT & QUEUES - 1;
      int at = ends[queue];
      int length = batch.length(row);
      if (length > (queue + 1) * queueSize - Words.SLACK - beforeKey - at) {
        left.rows[index - count] = row;
        continue;
      }
      Words.put(bytes, at, (long) hash << Integer.SIZE | length);
      Words.copy(batch.bytes, batch.from[row], bytes, at + beforeKey, length);
      ends[queue] = at + beforeKey + length;
      places[count] = at + Long.BYTES;
      queued[count++] = row;
    }
    left.size -= count;
    return count;
  }

  private void addValues(long[] values, int offset, int count) {
    for (int index = 0; index < count; index++) {
      Words.put(bytes, places[index] + offset, values[queued[index]]);
    }
  }

  /** Hands on the rows of the queues that are nearly full, or of all. */
  void drain(boolean all) {
    for (int queue = 0; queue < QUEUES; queue++) {
      int start = queue * queueSize;
      if (all || ends[queue] - start > queueSize - queueSize / 16) {
        for (int at = start; at < ends[queue]; table.accept(rows, hashed)) {
          at = listKeys(at, ends[queue]);
          for (int column = 0; column < rows.columns.length; column++) {
            listValues(rows.columns[column].values, Long.BYTES * (column - rows.columns.length));
          }
          hashed.select(rows);
        }
        ends[queue] = start;
      }
    }
  }

  private int listKeys(int start, int end) {
    int beforeKey = Long.BYTES * (1 + rows.columns.length);
    int at = start;
    int row = 0;
    for (; row < Batch.ROWS && at < end; row++) {
      long header = Words.get(bytes, at);
      hashed.hashes[row] = (int) (header >> Integer.SIZE);
      rows.from[row] = at + beforeKey;
      at += beforeKey + (int) header;
      rows.to[row] = at;
    }
    rows.size = row;
    return at;
  }

  private void listValues(long[] values, int offset) {
    for (int row = 0, size = rows.size; row < size; row++) {
      values[row] = Words.get(bytes, rows.from[row] + offset);
    }
  }
}
