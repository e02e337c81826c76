package bigcount.print.report;

import bigcount.engine.top.GroupTotals;
import java.util.List;

/**
 * One group, or the whole input, with the head of its table.
 *
 * @param place its number among the groups in their order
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
  List<Leader> first(long count) {
    return leaders.subList(0, (int) Math.min(count, leaders.size()));
  }

  /** The largest comes first. A great loss is as large as a great gain. */
  @Override
  public int compareTo(Group other) {
    int bySize = other.totals.weight().abs().compareTo(totals.weight().abs());
    return bySize != 0 ? bySize : Long.compare(place, other.place);
  }
}
