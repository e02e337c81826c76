package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The chains that hold every row of some keys: one piece of work for one thread. Numbers outside
 * the range belong to other partitions.
 *
 * @param low with {@code high}, the range of its numbers or positions, if it has any
 * @param hasOneKey whether it is known to hold no second key, so that no cut can help
 */
public record Partition(BlockType type, long low, long high, Counts counts, boolean hasOneKey) {
  /** Halving reads the chains that span the middle twice more, so it stops at this size. */
  private static final long SMALLEST_HALVED = 4 * Sizes.MB;

  /**
   * The partitions of anything but numbers, in order. Only a window is there even if it is empty.
   */
  public static List<Partition> of(Counts counts, BlockType type, Partitioning partitioning) {
    List<Partition> all = new ArrayList<>();
    int bits = partitioning.windowBits();
    for (int index = 0; index < partitioning.count(); index++) {
      long low = partitioning.first() + ((long) index << bits);
      long high = Math.min(partitioning.end(), low + (1L << bits)) - 1;
      all.add(new Partition(type, low, high, Counts.empty(), partitioning.holdsOneKey(index)));
    }
    for (Chain chain : counts.left()) {
      all.get(chain.partition()).counts.left().add(chain);
    }
    for (Chain chain : counts.right()) {
      all.get(chain.partition()).counts.right().add(chain);
    }
    all.removeIf(partition -> partition.counts.isEmpty() && !partitioning.isByPosition());
    return all;
  }

  /** The occurrences on the left. Only chains that reach beyond the range are read. */
  public long total() {
    long[] total = {0};
    List<Chain> straddling = new ArrayList<>();
    for (Chain chain : counts.left()) {
      if (chain.low < low || chain.high > high) {
        straddling.add(chain);
      } else {
        total[0] += chain.total;
      }
    }
    ChainReader.feedAll(straddling, batch -> total[0] += totalWithin(batch));
    return total[0];
  }

  private long totalWithin(Batch batch) {
    long total = 0;
    for (int row = 0; row < batch.size; row++) {
      total += batch.number[row] >= low && batch.number[row] <= high ? batch.countOf(row) : 0;
    }
    return total;
  }

  /** The two halves of a range of numbers, or nothing if they would not be much less to read. */
  public List<Partition> halves() {
    long cost = counts.sortingCost();
    return cost > SMALLEST_HALVED && isWorthHalving(cost - 1) ? halves(Long.MAX_VALUE) : List.of();
  }

  private List<Partition> halves(long sortingBudget) {
    List<Partition> halves = plan(counts, type, low, middle(), sortingBudget);
    halves.addAll(plan(counts, type, middle() + 1, high, sortingBudget));
    return halves;
  }

  public static List<Partition> plan(Counts all, BlockType type) {
    return plan(all, type, Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
  }

  /**
   * Groups the chains of one type into partitions, in order, each cheap to sort where it can be.
   */
  public static List<Partition> plan(
      Counts all, BlockType type, long low, long high, long sortingBudget) {
    List<Partition> partitions = new ArrayList<>();
    for (Partition group : overlapping(all.within(type, low, high), type, low, high)) {
      // The range of a text partition holds only its number, so it is never halved.
      if (group.isWorthHalving(sortingBudget)) {
        partitions.addAll(group.halves(sortingBudget));
      } else {
        partitions.add(group);
      }
    }
    return partitions;
  }

  /** Partitions of this one's range that each fit a thread's memory, where that can be had. */
  public List<Partition> replan(Counts chains, Resources resources) {
    return plan(chains, type, low, high, resources.forNumbers());
  }

  private long middle() {
    return low + (high - low >>> 1);
  }

  /** Chains that span the middle are read by both halves, so they must be light. */
  private boolean isWorthHalving(long sortingBudget) {
    if (low == high || counts.sortingCost() <= sortingBudget) {
      return false;
    }
    Counts spanning = counts.without(chain -> chain.low > middle() || chain.high <= middle());
    return spanning.sortingCost() <= sortingBudget / 4;
  }

  /** Ranges are nested or apart, so in this order each group opens with its widest chain. */
  private static List<Partition> overlapping(Counts counts, BlockType type, long low, long high) {
    List<Chain> sorted = counts.all();
    sorted.sort(null);
    Set<Chain> right = new HashSet<>(counts.right());
    List<Partition> groups = new ArrayList<>();
    Partition group = null;
    for (Chain chain : sorted) {
      if (group == null || chain.low > group.high) {
        long first = Math.max(low, chain.low);
        group = new Partition(type, first, Math.min(high, chain.high), Counts.empty(), false);
        groups.add(group);
      }
      (right.contains(chain) ? group.counts.right() : group.counts.left()).add(chain);
    }
    return groups;
  }
}
