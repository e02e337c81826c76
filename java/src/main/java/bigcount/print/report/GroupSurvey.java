package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.TopKeys;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Adds up any number of groups, and keeps the first few and the largest with their leaders. */
final class GroupSurvey implements TopKeys.Reader {
  private static final int LOSERS_KEPT = 5;
  private static final int FIRST_KEPT = 5;
  private static final int MOST_KEPT = 500;

  /** The more keys of each group are wanted, the fewer groups are kept. */
  private static final int MOST_KEYS_KEPT = 5000;

  /** Here the lowest and the highest are of any one group. */
  final GroupTotals totals = new GroupTotals();

  final List<Group> first = new ArrayList<>();
  final Timeline timeline;
  long count;

  /** How many groups are as large as the largest. */
  long ties;

  private final TreeSet<Group> largest = new TreeSet<>();
  private final int kept;
  private final KeyShape keys;
  private final int keysOfEach;
  private final KeyText text;

  /** Null while the rows are of a group that is not kept. */
  private Group inHand;

  private int keyStart;
  private long rows;

  GroupSurvey(KeyShape keys, int keysOfEach) {
    this.keys = keys;
    this.keysOfEach = keysOfEach;
    kept = Sizes.clamp(MOST_KEYS_KEPT / keysOfEach, FIRST_KEPT, MOST_KEPT);
    text = new KeyText(keys);
    timeline = new Timeline(keys);
  }

  @Override
  public void startGroup(Batch name, GroupTotals own) {
    keyStart = name.length(0);
    rows = 0;
    inHand = null;
    totals.addOne(own.weight(), own.keys, own.records);
    timeline.add(name, own.weight());
    int againstLargest = count++ == 0 ? 1 : compareSizes(own, largest.first());
    ties = againstLargest > 0 ? 1 : againstLargest == 0 ? ties + 1 : ties;
    if (largest.size() == kept) {
      if (compareSizes(own, largest.last()) <= 0) {
        return;
      }
      largest.pollLast();
    }
    inHand = copy(name, own);
    largest.add(inHand);
    if (first.size() < FIRST_KEPT) {
      first.add(inHand);
    }
  }

  @Override
  public void add(OneRow row) {
    if (inHand == null) {
      return;
    }
    if (rows < keysOfEach) {
      inHand.leaders().add(Leader.of(row, keyStart, keys));
    }
    if (inHand.totals().keys - rows++ <= LOSERS_KEPT && row.weight().signum() < 0) {
      inHand.losers().add(Leader.of(row, keyStart, keys));
    }
  }

  private static int compareSizes(GroupTotals own, Group other) {
    return own.weight().abs().compareTo(other.totals().weight().abs());
  }

  private Group copy(Batch name, GroupTotals own) {
    List<byte[]> values = new ArrayList<>();
    boolean cut = false;
    text.of(name, 0);
    for (int field = 0; field < keys.groups().size(); field++) {
      text.next();
      cut |= text.field.size() > Leader.LONGEST_KEY;
      values.add(
          Arrays.copyOf(text.field.array(), Math.min(text.field.size(), Leader.LONGEST_KEY)));
    }
    return new Group(count, values, cut, own, new ArrayList<>(), new ArrayList<>());
  }

  /** At most so many, the largest first. */
  List<Group> largest(int most) {
    return new ArrayList<>(largest).subList(0, Math.min(most, largest.size()));
  }

  /** All the largest that were kept, in their order. */
  List<Group> inOrder() {
    List<Group> groups = new ArrayList<>(largest);
    groups.sort(Comparator.comparingLong(Group::place));
    return groups;
  }
}
