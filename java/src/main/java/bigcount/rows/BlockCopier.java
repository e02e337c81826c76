package bigcount.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Totals;
import bigcount.records.Cutter;
import bigcount.records.Layout;
import bigcount.source.Source;
import java.util.Arrays;

/** Copies the kept records out of blocks that are read for the second time, on one thread. */
final class BlockCopier {
  private final ByteBuilder block = new ByteBuilder(0);
  private final int[] starts = new int[Batch.CAPACITY];
  private final Totals unused = new Totals();
  private Layout layout;
  private Cutter cutter;

  ByteBuilder copied = new ByteBuilder(0);
  long records;

  /** Where the next block is to be put. */
  byte[] room(BlockNote note) {
    block.resize(0);
    return block.reserve(note.length() + 1);
  }

  void copy(BlockNote note, Source source, Layout blockLayout) {
    byte[] bytes = block.array();

    // An input's last line may lack its newline.
    bytes[note.length()] = '\n';
    int end = note.length() + (bytes[note.length() - 1] == '\n' ? 0 : 1);
    if (blockLayout != layout) {
      layout = blockLayout;
      cutter = layout.spansLines() ? layout.format().newCutter() : new Cutter();
    }
    cutter.arrange(bytes, end);
    if (FileBytes.checksum(bytes, 0, note.length()) != note.checksum()) {
      throw Failure.tryAgain(source.name() + " has changed during the run");
    }
    if (note.kept().cardinality() == note.records()) {
      copied.add(bytes, 0, end);
      records += note.records();
      return;
    }

    cutter.wholeLength(bytes, end);
    cutter.scan(bytes, 0, end, unused);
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
