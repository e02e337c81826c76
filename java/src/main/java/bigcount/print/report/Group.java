package bigcount.print.report;

import bigcount.engine.top.GroupTotals;
import java.util.List;

/**
 * One group, or the whole input, with the head of its table.
 *
 * @param place its number among the groups in their order
 * @param losers the last few rows of its table, as far as their sums are negative
 */
record Group(long place, Entry entry, GroupTotals totals, List<Entry> leaders, List<Entry> losers)
    implements Comparable<Group> {

  /** A great loss is as large as a great gain. */
  static int compareSizes(GroupTotals one, GroupTotals other) {
    return one.weight.abs().compareTo(other.weight.abs());
  }

  List<Entry> first(long count) {
    return leaders.subList(0, (int) Math.min(count, leaders.size()));
  }

  /** The largest comes first. */
  @Override
  public int compareTo(Group other) {
    int bySize = compareSizes(other.totals, totals);
    return bySize != 0 ? bySize : Long.compare(place, other.place);
  }
}
