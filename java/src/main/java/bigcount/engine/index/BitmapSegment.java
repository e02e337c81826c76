package bigcount.engine.index;

import org.roaringbitmap.BatchIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * A segment held as a RoaringBitmap. Looking up a scattered number there takes two binary searches,
 * so a segment that is asked often gets a sieve, which turns most absent numbers away in one load.
 * It saves a fifth of the time of member.
 */
final class BitmapSegment implements Segment {
  private static final int BYTES_PER_CONTAINER = 48;
  private static final int SIEVE_BITS_PER_NUMBER = 16;

  /** Denser than one in this many, containers are plain bitmaps already. */
  private static final int DENSE = 16;

  private final long base;
  private final RoaringBitmap bitmap;
  private final long lastOffset;

  /** Each bit of the sieve stands for 2^shift numbers. */
  private final int shift;

  private final int sieveWords;
  private long[] sieve;
  private long lookUpsBeforeSieve;

  BitmapSegment(long base, RoaringBitmap bitmap) {
    this.base = base;
    this.bitmap = bitmap;
    long count = bitmap.getLongCardinality();
    lastOffset = Integer.toUnsignedLong(bitmap.last());
    shift = 64 - Long.numberOfLeadingZeros(lastOffset / (SIEVE_BITS_PER_NUMBER * count));
    // More numbers than that come from ranges, whose sieve would dwarf the bitmap.
    boolean scattered = lastOffset / count >= DENSE && count <= 2 * USUAL_KEYS;
    sieveWords = scattered ? (int) (lastOffset >>> shift >>> 6) + 1 : 0;
    lookUpsBeforeSieve = scattered ? count / 8 : Long.MAX_VALUE;
  }

  @Override
  public boolean contains(long number) {
    long offset = number - base;
    if (offset < 0 || offset > lastOffset) {
      return false;
    }
    if (sieve == null && lookUpsBeforeSieve-- == 0) {
      makeSieve();
    }
    long bit = offset >>> shift;
    return (sieve == null || (sieve[(int) (bit >>> 6)] >>> bit & 1) != 0)
        && bitmap.contains((int) offset);
  }

  private void makeSieve() {
    sieve = new long[sieveWords];
    int[] offsets = new int[256];
    for (BatchIterator all = bitmap.getBatchIterator(); all.hasNext(); ) {
      for (int index = all.nextBatch(offsets) - 1; index >= 0; index--) {
        long bit = Integer.toUnsignedLong(offsets[index]) >>> shift;
        sieve[(int) (bit >>> 6)] |= 1L << bit;
      }
    }
  }

  @Override
  public long memory() {
    return bitmap.getLongSizeInBytes()
        + (long) BYTES_PER_CONTAINER * bitmap.getContainerCount()
        + 8L * sieveWords;
  }
}
