package bigcount.counting;

import java.util.List;

/**
 * How text keys are spread over partitions: by hash, or by ranges that come out in key order.
 *
 * @param splitters for ranges, the first key of each partition but the first; else null
 */
public record Partitioning(int count, long seed, List<byte[]> splitters) {
  public static Partitioning byHash(int count, long seed) {
    return new Partitioning(count, seed, null);
  }

  public static Partitioning byRanges(List<byte[]> splitters, long seed) {
    return new Partitioning(splitters.size() + 1, seed, splitters);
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
