package bigcount.engine.index;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Builds bitmap segments from ranges of addresses, which come by their first address and may
 * overlap. The work and the size depend on the number of ranges, not on what they cover.
 */
final class AddressSegments {
  private static final int CONTAINER_MASK = 0xFFFF;

  /** Takes a segment's bytes and its first address. */
  private final ObjLongConsumer<byte[]> finished;

  /** For each run of the open container: where it starts, and its length less one. */
  private final char[] runs = new char[CONTAINER_MASK + 1];

  private int runCount;
  private RoaringBitmap segment = new RoaringBitmap();
  private long segmentFirst;
  private int runsInSegment;

  /** The highest address so far. */
  private long covered = -1;

  AddressSegments(ObjLongConsumer<byte[]> finished) {
    this.finished = finished;
  }

  void add(long first, long last) {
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
    if (runCount > 0 && from == covered + 1) {
      runs[2 * runCount - 1] += (char) (to - covered);
    } else {
      segmentFirst = runsInSegment++ == 0 ? from : segmentFirst;
      runs[2 * runCount] = (char) from;
      runs[2 * runCount++ + 1] = (char) (to - from);
    }
    covered = to;
  }

  private void closeContainer() {
    if (runCount > 0) {
      char key = (char) (covered - Segment.base(segmentFirst) >>> 16);
      segment.append(
          key, new RunContainer(Arrays.copyOf(runs, 2 * runCount), runCount).runOptimize());
      runCount = 0;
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
