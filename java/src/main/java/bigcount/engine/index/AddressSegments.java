package bigcount.engine.index;

import java.util.function.ObjLongConsumer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Builds bitmap segments from ranges of addresses, which come by their first address and may
 * overlap. The work and the size depend on the number of ranges, not on what they cover.
 */
final class AddressSegments {
  private static final int CONTAINER_MASK = 0xFFFF;
  private static final int SIZE_BITS = 6;

  /** Takes a segment's bytes and its first address. */
  private final ObjLongConsumer<byte[]> finished;

  private Container runs = new RunContainer();
  private RoaringBitmap segment = new RoaringBitmap();
  private long segmentFirst;
  private int runsInSegment;

  /** The highest address so far. */
  private long covered = -1;

  AddressSegments(ObjLongConsumer<byte[]> finished) {
    this.finished = finished;
  }

  /**
   * A CIDR range as one number, so that ranges can be sorted like any keys: its first address, and
   * below that how many of its low bits are free. As routers do, this ignores the bits of the
   * address that lie beyond the prefix.
   */
  static long range(long address, int prefixLength) {
    int freeBits = 32 - prefixLength;
    return (address & -1L << freeBits) << SIZE_BITS | freeBits;
  }

  void add(long range) {
    long first = range >>> SIZE_BITS;
    long last = first + (1L << (range & (1 << SIZE_BITS) - 1)) - 1;
    for (long from = Math.max(first, covered + 1); from <= last; from = covered + 1) {
      addRun(from, Math.min(last, from | CONTAINER_MASK));
    }
  }

  private void addRun(long from, long to) {
    if (Segment.base(from) != Segment.base(covered)) {
      closeContainer();
      if (runsInSegment >= Segment.USUAL_KEYS) {
        finish();
      }
    }
    if (runs.isEmpty() || from > covered + 1) {
      segmentFirst = runsInSegment++ == 0 ? from : segmentFirst;
    }
    runs = runs.iadd((char) from, (char) to + 1);
    covered = to;
  }

  private void closeContainer() {
    if (!runs.isEmpty()) {
      segment.append((char) (covered - Segment.base(segmentFirst) >>> 16), runs.runOptimize());
      runs = new RunContainer();
    }
  }

  void finish() {
    closeContainer();
    if (runsInSegment > 0) {
      finished.accept(Segment.serialize(segment), segmentFirst);
      segment = new RoaringBitmap();
      runsInSegment = 0;
    }
  }
}
