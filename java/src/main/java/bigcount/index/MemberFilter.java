package bigcount.index;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.countfile.ChainReader.RawSink;
import bigcount.table.LongSorter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.file.Path;

/**
 * Keeps the records whose key is in an index, in order. Keys are looked up many at a time and
 * sorted, so one sweep reads each segment once, even of an index far larger than memory.
 */
public final class MemberFilter implements KeySink {
  /** A key and its row, twice over for sorting and with room to grow, and the record's end. */
  private static final int BYTES_PER_ROW = 48;

  private static final long CACHED_SWEEP = 8 * Sizes.MB;

  /** The keys of one kind that wait for a sweep. */
  private record Waiting(byte kind, LongArrayList numbers, LongArrayList rows) {
    Waiting(byte kind) {
      this(kind, new LongArrayList(), new LongArrayList());
    }
  }

  private final Index index;
  private final boolean invert;
  private final RawSink kept;
  private final long sweepBytes;
  private final IndexKeys keys;
  private final LongSorter sorter = new LongSorter();
  private final ByteBuilder records = new ByteBuilder(0);
  private final IntArrayList ends = new IntArrayList();
  private final Waiting integers = new Waiting(Batch.INTEGER);
  private final Waiting addresses = new Waiting(Batch.ADDRESS);

  /** Fails unless the file has this fingerprint, since every thread opens it anew by name. */
  public MemberFilter(Path indexFile, int fingerprint, boolean invert, long memory, RawSink kept) {
    this(indexFile, invert, memory, kept);
    if (index.fingerprint() != fingerprint) {
      index.close();
      throw new Failure("the index " + indexFile + " changed during the run; run again");
    }
  }

  public MemberFilter(Path indexFile, boolean invert, long memory, RawSink kept) {
    index = new Index(indexFile, memory * 2 / 5);
    this.invert = invert;
    this.kept = kept;
    keys = index.isBloom() ? new IndexKeys() : null;
    sweepBytes = Math.min(memory / 4, index.fitsCache() ? CACHED_SWEEP : Sizes.GB);
  }

  @Override
  public boolean wantsIntegers() {
    return keys == null;
  }

  @Override
  public boolean wantsRecords() {
    return true;
  }

  @Override
  public void accept(Batch batch) {
    if (keys == null) {
      IndexKeys.toAddresses(batch);
    } else {
      keys.toHashes(batch);
    }
    if (batch.rowsOf(Batch.INTEGER) == batch.size) {
      keepAll(batch);
    } else {
      keepEach(batch);
    }
    if (records.size() + (long) BYTES_PER_ROW * ends.size() > sweepBytes) {
      sweep();
    }
  }

  /** The usual batch, in which every record has a number, is copied in one piece. */
  private void keepAll(Batch batch) {
    int shift = records.size() - batch.recordStart[0];
    byte[] bytes =
        records.add(batch.bytes, batch.recordStart[0], batch.recordStart[batch.size]).array();
    integers.numbers.addElements(integers.numbers.size(), batch.number, 0, batch.size);
    for (int row = 1; row <= batch.size; row++) {
      int end = batch.recordStart[row] + shift;
      // A value from a list becomes a line.
      bytes[end - 1] = '\n';
      integers.rows.add(ends.size());
      ends.add(end);
    }
  }

  private void keepEach(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      byte kind = batch.kind[row];
      if (kind == Batch.INTEGER || kind == Batch.ADDRESS) {
        Waiting waiting = kind == Batch.INTEGER ? integers : addresses;
        waiting.numbers.add(batch.number[row]);
        waiting.rows.add(ends.size());
      }
      if (kind != Batch.NONE) {
        batch.appendRecord(row, records);
        ends.add(records.size());
      }
    }
  }

  private void sweep() {
    boolean[] found = new boolean[ends.size()];
    lookUp(integers, found);
    lookUp(addresses, found);
    byte[] bytes = records.array();
    int size = 0;
    int start = 0;
    for (int row = 0; row < found.length; row++) {
      int end = ends.getInt(row);
      if (found[row] != invert) {
        System.arraycopy(bytes, start, bytes, size, end - start);
        size += end - start;
      }
      start = end;
    }
    kept.accept(bytes, 0, size);
    records.resize(0);
    ends.clear();
  }

  private void lookUp(Waiting waiting, boolean[] found) {
    long[] numbers = waiting.numbers.elements();
    long[] rows = waiting.rows.elements();
    sorter.sort(numbers, rows, 0, waiting.numbers.size());
    index.lookUp(waiting.kind, numbers, rows, waiting.numbers.size(), found);
    waiting.numbers.clear();
    waiting.rows.clear();
  }

  @Override
  public void finish() {
    sweep();
    index.close();
  }
}
