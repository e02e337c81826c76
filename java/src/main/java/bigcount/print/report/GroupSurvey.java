package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.engine.group.GroupTotals;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Adds up any number of groups, and keeps the first few and the largest. */
final class GroupSurvey {
  private static final int FIRST_KEPT = 5;
  private static final int MOST_KEPT = 500;

  /** The more keys of each group are wanted, the fewer groups are kept. */
  private static final int MOST_KEYS_KEPT = 5000;

  /** Here the lowest and the highest are of any one group, and of 0. */
  final GroupTotals totals = noTotals();

  final List<Group> first = new ArrayList<>();
  final Timeline timeline;
  long count;

  /** How many groups are as large as the largest. */
  long ties;

  private final TreeSet<Group> largest = new TreeSet<>();
  private final int kept;
  private final int fields;
  private final KeyText text;

  GroupSurvey(KeyShape keys, int keysOfEach) {
    kept = Sizes.clamp(MOST_KEYS_KEPT / keysOfEach, FIRST_KEPT, MOST_KEPT);
    fields = keys.groups().size();
    text = new KeyText(keys);
    timeline = new Timeline(keys);
  }

  static GroupTotals noTotals() {
    GroupTotals none = new GroupTotals();
    none.lowest = BigDecimal.ZERO;
    none.highest = BigDecimal.ZERO;
    return none;
  }

  /** Groups come in byte order. Returns the group, for its leaders, or null if it is not kept. */
  Group add(Batch name, GroupTotals own) {
    totals.keys += own.keys;
    totals.records += own.records;
    totals.weight = totals.weight.add(own.weight);
    totals.lowest = totals.lowest.min(own.weight);
    totals.highest = totals.highest.max(own.weight);
    timeline.add(name, own.weight);
    int againstLargest = count++ == 0 ? 1 : compareSizes(own, largest.first());
    ties = againstLargest > 0 ? 1 : againstLargest == 0 ? ties + 1 : ties;
    if (largest.size() == kept) {
      if (compareSizes(own, largest.last()) <= 0) {
        return null;
      }
      largest.pollLast();
    }
    Group group = copy(name, own);
    largest.add(group);
    if (first.size() < FIRST_KEPT) {
      first.add(group);
    }
    return group;
  }

  private static int compareSizes(GroupTotals own, Group other) {
    return own.weight.abs().compareTo(other.totals().weight.abs());
  }

  private Group copy(Batch name, GroupTotals own) {
    List<byte[]> values = new ArrayList<>();
    boolean cut = false;
    text.of(name, 0);
    for (int field = 0; field < fields; field++) {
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

  /** All the largest that were kept, in byte order. */
  List<Group> inOrder() {
    List<Group> groups = new ArrayList<>(largest);
    groups.sort(Comparator.comparingLong(Group::place));
    return groups;
  }
}
