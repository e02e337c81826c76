package bigcount.engine.index;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RoaringBitmapWriter;

/** The part of an index that holds one run of sorted numbers. */
interface Segment {
  /** A RoaringBitmap, in its portable format, of each number less {@link #base}. */
  byte BITMAP = 0;

  /** Big-endian longs, for numbers too far apart for a bitmap. */
  byte LIST = 1;

  /** See {@link BloomFilter}. */
  byte BLOOM = 2;

  /** A segment ends soon after this many numbers, or ranges of addresses. */
  int USUAL_KEYS = 1 << 17;

  boolean contains(long number);

  /** The heap that the segment takes. */
  long memory();

  record SortedList(long[] numbers) implements Segment {
    @Override
    public boolean contains(long number) {
      return Arrays.binarySearch(numbers, number) >= 0;
    }

    @Override
    public long memory() {
      return 8L * numbers.length;
    }
  }

  /** Keeps a bitmap's containers aligned with those of one large bitmap. */
  static long base(long first) {
    return first & ~0xFFFFL;
  }

  static Segment decode(byte encoding, long first, byte[] bytes) throws IOException {
    if (encoding == BITMAP) {
      RoaringBitmap bitmap = new RoaringBitmap();
      bitmap.deserialize(ByteBuffer.wrap(bytes));
      return new BitmapSegment(base(first), bitmap);
    }
    long[] words = FileBytes.toLongs(bytes);
    return encoding == BLOOM ? new BloomFilter(words) : new SortedList(words);
  }

  static byte[] encodeBitmap(long[] sorted, int count) {
    RoaringBitmapWriter<RoaringBitmap> bitmap =
        RoaringBitmapWriter.writer().optimiseForArrays().get();
    for (int index = 0; index < count; index++) {
      bitmap.add((int) (sorted[index] - base(sorted[0])));
    }
    return serialize(bitmap.get());
  }

  static byte[] serialize(RoaringBitmap bitmap) {
    ByteBuffer bytes = ByteBuffer.allocate(bitmap.serializedSizeInBytes());
    bitmap.serialize(bytes);
    return bytes.array();
  }
}
