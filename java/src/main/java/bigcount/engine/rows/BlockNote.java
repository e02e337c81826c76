package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.io.countfile.RawBlocks;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What a worker saw in one block of an input, which lets the merge copy records out of it without
 * reading keys again. It is stored in words: the input and the length; the checksum and the number
 * of records; how many are kept; and their bits, unless that is none or all.
 *
 * @param kept has a bit for each of the block's records
 */
record BlockNote(int input, int length, int checksum, int records, BitSet kept) {
  /** The chain of {@link BlockType#RAW} blocks that holds a count file's notes, in input order. */
  static final int PARTITION = 0;

  void store(RawBlocks notes) {
    ByteBuilder out = notes.room(PARTITION, Long.BYTES * (3 + words(records)), records);
    int count = kept.cardinality();
    out.addWord((long) input << 32 | length)
        .addWord((long) checksum << 32 | records)
        .addWord(count);
    if (count > 0 && count < records) {
      for (long word : Arrays.copyOf(kept.toLongArray(), words(records))) {
        out.addWord(word);
      }
    }
  }

  private static int words(int bits) {
    return bits + Long.SIZE - 1 >> 6;
  }

  /** Takes the next note out of little-endian bytes. */
  static BlockNote load(ByteBuffer in) {
    int length = in.getInt();
    int input = in.getInt();
    int records = in.getInt();
    int checksum = in.getInt();
    int count = (int) in.getLong();
    BitSet kept = new BitSet();
    if (count > 0 && count < records) {
      int size = words(records) * Long.BYTES;
      kept = BitSet.valueOf(in.slice(in.position(), size));
      in.position(in.position() + size);
    } else {
      kept.set(0, count);
    }
    return new BlockNote(input, length, checksum, records, kept);
  }
}
