package bigcount.engine.index;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.table.LongSorter;
import bigcount.io.countfile.ChainReader.RawSink;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;

/** Records whose keys wait to be looked up together. */
final class PendingRecords {
  /** A key and its row, twice over for sorting and with room to grow, and the record's end. */
  private static final int BYTES_PER_ROW = 48;

  /** The keys of one kind, each with the number of its record. */
  record Keys(byte kind, LongArrayList numbers, LongArrayList rows) {
    Keys(byte kind) {
      this(kind, new LongArrayList(), new LongArrayList());
    }
  }

  private final Keys integers = new Keys(Batch.INTEGER);
  private final Keys addresses = new Keys(Batch.ADDRESS);
  private final LongSorter sorter = new LongSorter();
  private final boolean invert;
  private final RawSink kept;

  final List<Keys> keys = List.of(integers, addresses);
  final ByteBuilder bytes = new ByteBuilder(0);
  final IntArrayList ends = new IntArrayList();

  PendingRecords(boolean invert, RawSink kept) {
    this.invert = invert;
    this.kept = kept;
  }

  long memory() {
    return bytes.size() + (long) BYTES_PER_ROW * ends.size();
  }

  void add(Batch batch) {
    if (batch.rowsOf(Batch.INTEGER) == batch.size) {
      addAll(batch);
    } else {
      addEach(batch);
    }
  }

  /** The usual batch, in which every record has a number, is copied in one piece. */
  private void addAll(Batch batch) {
    int shift = bytes.size() - batch.recordStart[0];
    byte[] copied =
        bytes.add(batch.bytes, batch.recordStart[0], batch.recordStart[batch.size]).array();
    integers.numbers.addElements(integers.numbers.size(), batch.number, 0, batch.size);
    for (int row = 1; row <= batch.size; row++) {
      int end = batch.recordStart[row] + shift;
      // A value from a list becomes a line.
      copied[end - 1] = '\n';
      integers.rows.add(ends.size());
      ends.add(end);
    }
  }

  private void addEach(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      byte kind = batch.kind[row];
      if (kind == Batch.INTEGER || kind == Batch.ADDRESS) {
        Keys waiting = kind == Batch.INTEGER ? integers : addresses;
        waiting.numbers.add(batch.number[row]);
        waiting.rows.add(ends.size());
      }
      if (kind != Batch.NONE) {
        batch.appendRecord(row, bytes);
        ends.add(bytes.size());
      }
    }
  }

  void sortKeys() {
    for (Keys some : keys) {
      sorter.sort(some.numbers.elements(), some.rows.elements(), 0, some.numbers.size());
    }
  }

  /** Hands on the records that pass, given which keys the index holds, and forgets them all. */
  void handOn(boolean[] found) {
    byte[] all = bytes.array();
    int size = 0;
    int start = 0;
    for (int row = 0; row < found.length; row++) {
      int end = ends.getInt(row);
      if (found[row] != invert) {
        System.arraycopy(all, start, all, size, end - start);
        size += end - start;
      }
      start = end;
    }
    kept.accept(all, 0, size);
    clear();
  }

  void clear() {
    bytes.resize(0);
    ends.clear();
    for (Keys some : keys) {
      some.numbers.clear();
      some.rows.clear();
    }
  }
}
