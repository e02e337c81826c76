package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import java.util.Arrays;

/** Copies the kept records out of blocks that are read for the second time, on one thread. */
final class BlockCopier {
  final RereadBlock block = new RereadBlock();
  private final int[] starts = new int[Batch.CAPACITY];

  ByteBuilder copied = new ByteBuilder(0);
  long records;

  void copy(BlockNote note, Source source, Layout layout) {
    byte[] bytes = block.bytes();
    int end = block.check(note, source, layout);
    if (note.kept().cardinality() == note.records()) {
      copied.add(bytes, 0, end);
      records += note.records();
      return;
    }
    Cutter cutter = block.cut(end);
    long[] kept = Arrays.copyOf(note.kept().toLongArray(), (end >> 6) + 2);
    int first = 0;
    for (int at = 0; at < end; ) {
      int count = cutter.list(at, end, starts);
      for (int row = 0; row < count; row += Long.SIZE) {
        int place = first + row;
        long bits = kept[place >> 6] >>> place | kept[(place >> 6) + 1] << 1 << ~place;
        bits &= -1L >>> Long.SIZE - Math.min(Long.SIZE, count - row);
        copyRuns(bytes, starts, row, bits, copied);
        records += Long.bitCount(bits);
      }
      first += count;
      at = starts[count];
    }
    RowProof.require(first, note.records(), "records in a block of " + source.name());
  }

  /** Appends those of the 64 records from {@code first} on whose bits are set, a run at a time. */
  static void copyRuns(byte[] bytes, int[] starts, int first, long bits, ByteBuilder out) {
    for (long rest = bits; rest != 0; ) {
      // The carry clears the lowest run of ones, and sets the bit behind it.
      long carried = rest + (rest & -rest);
      out.addShort(
          bytes,
          starts[first + Long.numberOfTrailingZeros(rest)],
          starts[first + Long.numberOfTrailingZeros(carried)]);
      rest &= carried;
    }
  }
}
