package bigcount.engine.join;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Words;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.output.Spool;
import java.util.BitSet;

/**
 * Goes through what the workers saw in each block of the inputs, which lets the merge copy records
 * out of a block without reading keys again. For one thread.
 *
 * <p>A note is stored in words: the input and the block's length; its checksum and how many records
 * it has; how many words follow; and in those the bits of {@link RowRule#markExceptions}.
 */
final class BlockNotes {
  /** The chain of {@link BlockType#RAW} blocks that holds a count file's notes, in input order. */
  static final int PARTITION = 0;

  private static final int HEADER = 3 * Long.BYTES;

  /** Of the block that it has come to: its input, where it starts there, and its first position. */
  int input = -1;

  long offset;
  long position;
  int length;
  int checksum;
  int records;

  private final Spool notes;
  private final RecordFinder finder;
  private int exceptionBytes;

  /** Where the next note starts. */
  private long next;

  /** The spool holds the notes of all workers, in input order. */
  BlockNotes(Spool notes, RecordFinder finder) {
    this.notes = notes;
    this.finder = finder;
  }

  static void store(
      int input, byte[] block, int length, int records, long[] exceptions, RawBlocks notes) {
    ByteBuilder out = notes.room(PARTITION, HEADER + Long.BYTES * exceptions.length, records);
    out.addWord((long) input << 32 | length)
        .addWord((long) FileBytes.checksum(block, 0, length) << 32 | records)
        .addWord(exceptions.length);
    for (long word : exceptions) {
      out.addWord(word);
    }
  }

  /** Goes to the next block; false at the end. */
  boolean advance() {
    if (next == notes.size()) {
      return false;
    }
    byte[] header = notes.read(next, HEADER);
    int nextInput = (int) (Words.get(header, 0) >> 32);
    offset = nextInput == input ? offset + length : finder.bodyStart(nextInput);
    position += records;
    input = nextInput;
    length = (int) Words.get(header, 0);
    records = (int) Words.get(header, 8);
    checksum = (int) (Words.get(header, 8) >> 32);
    exceptionBytes = Long.BYTES * (int) Words.get(header, 16);
    next += HEADER + exceptionBytes;
    return true;
  }

  long[] exceptions() {
    byte[] stored = notes.read(next - exceptionBytes, exceptionBytes);
    return BitSet.valueOf(stored).toLongArray();
  }
}
