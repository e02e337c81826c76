package bigcount.engine.index;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.SliceSink;
import bigcount.base.Words;
import bigcount.engine.table.LongSorter;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.List;

/** Records whose keys wait to be looked up together. */
final class PendingRecords {
  /** A key and its row, twice over for sorting and with room to grow. */
  private static final int BYTES_PER_ROW = 40;

  /** The keys of one kind, each with the number of its record. */
  record Keys(byte kind, LongArrayList numbers, LongArrayList rows) {}

  private final Keys integers = new Keys(Batch.INTEGER, new LongArrayList(), new LongArrayList());
  private final Keys addresses = new Keys(Batch.ADDRESS, new LongArrayList(), new LongArrayList());
  private final LongSorter sorter = new LongSorter();
  private final boolean invert;
  private final SliceSink kept;

  final List<Keys> keys = List.of(integers, addresses);

  /** Each record stands behind a word with its length. */
  final ByteBuilder bytes = new ByteBuilder(0);

  int rows;

  PendingRecords(boolean invert, SliceSink kept) {
    this.invert = invert;
    this.kept = kept;
  }

  long memory() {
    return bytes.size() + (long) BYTES_PER_ROW * rows;
  }

  void add(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      byte kind = batch.kind[row];
      if (kind == Batch.INTEGER || kind == Batch.ADDRESS) {
        Keys waiting = kind == Batch.INTEGER ? integers : addresses;
        waiting.numbers.add(batch.number[row]);
        waiting.rows.add(rows);
      }
      if (kind != Batch.NONE) {
        batch.appendRecord(row, bytes.addWord(batch.recordStart[row + 1] - batch.recordStart[row]));
        rows++;
      }
    }
  }

  /** Which records' keys the index holds. The keys must be sorted. */
  BitSet lookUp(Index index) {
    BitSet found = new BitSet(rows);
    for (Keys some : keys) {
      long[] sorted = some.numbers.elements();
      for (int at = 0; at < some.numbers.size(); ) {
        Index.Stretch stretch = index.stretchOf(some.kind, sorted[at]);
        for (; at < some.numbers.size() && sorted[at] <= stretch.last(); at++) {
          if (stretch.contains(sorted[at])) {
            found.set((int) some.rows.getLong(at));
          }
        }
      }
    }
    return found;
  }

  void sortKeys() {
    for (Keys some : keys) {
      sorter.sort(some.numbers.elements(), some.rows.elements(), 0, some.numbers.size());
    }
  }

  /** Hands on the records that pass, given which keys the index holds, and forgets them all. */
  void handOn(BitSet found) {
    byte[] all = bytes.array();
    int size = 0;
    for (int row = 0, at = 0; at < bytes.size(); row++) {
      int length = (int) Words.get(all, at);
      if (found.get(row) != invert) {
        System.arraycopy(all, at + Long.BYTES, all, size, length);
        size += length;
      }
      at += Long.BYTES + length;
    }
    kept.accept(all, 0, size);
    clear();
  }

  void clear() {
    bytes.resize(0);
    rows = 0;
    for (Keys some : keys) {
      some.numbers.clear();
      some.rows.clear();
    }
  }
}
