package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.util.BitSet;

/** Numbers the records that a worker reads, and leaves a {@link BlockNote} for each block. */
final class NoteTaker {
  private static final int NOTES_PER_WRITE = 32 * Sizes.KB;

  final RawBlocks notes;
  private final RowRule rule;
  private final BitSet kept = new BitSet();

  /** The positions of the next record and of the block's first. */
  private long position;

  private long blockPosition;

  NoteTaker(RowRule rule, CountFileWriter writer) {
    this.rule = rule;
    notes = new RawBlocks(writer, BlockType.RAW, TooFrequentKeys.PARTITION + 1, NOTES_PER_WRITE);
  }

  /** Notes which rows are presumed kept, and returns the position of the first. */
  long take(Batch batch) {
    int first = (int) (position - blockPosition);
    kept.set(first, first + batch.size, rule.presumesKept());
    for (int row = Search.indexOf(batch.kind, 0, batch.size, Batch.NONE);
        row < batch.size;
        row = Search.indexOf(batch.kind, row + 1, batch.size, Batch.NONE)) {
      if ((batch.isKeyless(row) && rule.keepsKeyless()) != rule.presumesKept()) {
        kept.flip(first + row);
      }
    }
    position += batch.size;
    return position - batch.size;
  }

  void endBlock(int input, byte[] bytes, int length) {
    int records = (int) (position - blockPosition);
    new BlockNote(input, length, FileBytes.checksum(bytes, 0, length), records, kept).store(notes);
    kept.clear();
    blockPosition = position;
  }
}
