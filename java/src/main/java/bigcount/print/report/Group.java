package bigcount.print.report;

import bigcount.engine.group.GroupTotals;
import java.util.List;

/**
 * One group, or the whole input, with the head of its table.
 *
 * @param place its number among the groups in byte order
 * @param name its fields, each of at most {@link Leader#LONGEST_KEY} bytes
 * @param cut whether a field was longer
 * @param losers the last few rows of its table, as far as their sums are negative
 */
record Group(
    long place,
    List<byte[]> name,
    boolean cut,
    GroupTotals totals,
    List<Leader> leaders,
    List<Leader> losers)
    implements Comparable<Group> {
  static Group whole(GroupTotals totals, List<Leader> leaders) {
    return new Group(0, List.of(), false, totals, leaders, List.of());
  }

  List<Leader> first(long count) {
    return leaders.subList(0, (int) Math.min(count, leaders.size()));
  }

  /** The largest comes first. A great loss is as large as a great gain. */
  @Override
  public int compareTo(Group other) {
    int bySize = other.totals.weight.abs().compareTo(totals.weight.abs());
    return bySize != 0 ? bySize : Long.compare(place, other.place);
  }
}
