package bigcount.engine.table;

import java.util.List;

/**
 * How text keys are spread over partitions: by hash, or by ranges that come out in key order.
 *
 * @param splitters for ranges, the first key of each partition but the first; else null
 * @param sharedStart what stands before each of the splitters, and is held only once. Keys that
 *     start otherwise belong to the first or the last partition.
 */
public record Partitioning(int count, long seed, List<byte[]> splitters, byte[] sharedStart) {
  public static Partitioning byHash(int count, long seed) {
    return new Partitioning(count, seed, null, new byte[0]);
  }

  public static Partitioning byRanges(List<byte[]> splitters, long seed) {
    return byRanges(new byte[0], splitters, seed);
  }

  static Partitioning byRanges(byte[] sharedStart, List<byte[]> splitters, long seed) {
    return new Partitioning(splitters.size() + 1, seed, splitters, sharedStart);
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
