package bigcount.engine.table;

import bigcount.base.Sizes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How rows are spread over partitions: by the hashes of their text keys, by ranges that come out in
 * key order, or by equal windows of their positions.
 *
 * @param splitters for ranges, the first key of each partition but the first; else null
 * @param sharedStart what stands before each of the splitters, and is held only once. Keys that
 *     start otherwise belong to the first or the last partition.
 * @param first for windows, where the first starts
 * @param end for windows, the position behind the last; else 0
 */
public record Partitioning(
    int count, long seed, List<byte[]> splitters, byte[] sharedStart, long first, long end) {
  public static Partitioning byHash(int count, long seed) {
    return new Partitioning(count, seed, null, new byte[0], 0, 0);
  }

  public static Partitioning byRanges(List<byte[]> splitters, long seed) {
    return byRanges(new byte[0], splitters, seed);
  }

  public static Partitioning byRanges(byte[] sharedStart, List<byte[]> splitters, long seed) {
    return new Partitioning(splitters.size() + 1, seed, splitters, sharedStart, 0, 0);
  }

  /** Ranges for keys of random bytes. */
  public static Partitioning evenly(int count, long seed) {
    List<byte[]> splitters = new ArrayList<>();
    for (int range = 1; range < count; range++) {
      int start = (int) (((long) range << Integer.SIZE) / count);
      splitters.add(ByteBuffer.allocate(Integer.BYTES).putInt(start).array());
    }
    return byRanges(splitters, seed);
  }

  /** At most so many windows, each as wide as a power of two. */
  public static Partitioning byPosition(long first, long end, int most) {
    long count = Sizes.divideUp(end - first, 1L << windowBits(end - first, most));
    return new Partitioning((int) Math.max(1, count), 0, null, new byte[0], first, end);
  }

  private static int windowBits(long positions, int windows) {
    long width = Math.max(1, Sizes.divideUp(positions, windows));
    return Long.SIZE - Long.numberOfLeadingZeros(width - 1);
  }

  /** A window spans two to the power of this. */
  public int windowBits() {
    return windowBits(end - first, count);
  }

  public boolean isByPosition() {
    return end > 0;
  }

  /** Whether a range ends right behind its first key, so that it can hold no other. */
  public boolean holdsOneKey(int partition) {
    if (!isOrdered() || partition == 0 || partition == count - 1) {
      return false;
    }
    byte[] low = splitters.get(partition - 1);
    return Arrays.equals(Arrays.copyOf(low, low.length + 1), splitters.get(partition));
  }

  /** Under ranges, integers travel as text too, since 10 then sorts before 9. */
  public boolean isOrdered() {
    return splitters != null;
  }

  /** A seed that has nothing to do with this one. */
  public static long nextSeed(long seed) {
    return seed * 0x9E3779B97F4A7C15L + 1;
  }
}
