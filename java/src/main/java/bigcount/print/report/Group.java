package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.engine.top.GroupTotals;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.util.ArrayList;
import java.util.Arrays;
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
  /** A group that has no leaders yet. */
  static Group of(long place, Batch name, KeyShape keys, GroupTotals totals) {
    KeyText text = new KeyText(keys).of(name, 0);
    List<byte[]> fields = new ArrayList<>();
    boolean cut = false;
    while (fields.size() < keys.groups().size()) {
      text.next();
      cut |= text.field.size() > Leader.LONGEST_KEY;
      fields.add(
          Arrays.copyOf(text.field.array(), Math.min(text.field.size(), Leader.LONGEST_KEY)));
    }
    return new Group(place, fields, cut, totals, new ArrayList<>(), new ArrayList<>());
  }

  /** A great loss is as large as a great gain. */
  static int compareSizes(GroupTotals one, GroupTotals other) {
    return one.weight.abs().compareTo(other.weight.abs());
  }

  List<String> labels() {
    return name.stream().map(Wording::label).toList();
  }

  String title() {
    return String.join(Wording.BETWEEN_FIELDS, labels());
  }

  List<Leader> first(long count) {
    return leaders.subList(0, (int) Math.min(count, leaders.size()));
  }

  /** The largest comes first. */
  @Override
  public int compareTo(Group other) {
    int bySize = compareSizes(other.totals, totals);
    return bySize != 0 ? bySize : Long.compare(place, other.place);
  }
}
