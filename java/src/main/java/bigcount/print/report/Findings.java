package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.TopKeys;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/**
 * What a report keeps of a table of any size: its totals, and the first few and the largest groups
 * with their leaders. Without --by, all keys are one group.
 */
public final class Findings implements TopKeys.Reader {
  private static final int MOST_TIES_NAMED = 100;
  private static final int LOSERS_KEPT = 5;
  private static final int FIRST_KEPT = 5;
  private static final int MOST_KEPT = 500;

  /** The more keys of each group are wanted, the fewer groups are kept. */
  private static final int MOST_KEYS_KEPT = 5000;

  final MergeInput input;
  final KeyShape keys;

  /** How many keys the user wants to see of each group. */
  final int shown;

  final List<Group> first = new ArrayList<>();
  final Timeline timeline;

  /** Under --by, the lowest and the highest are of any one group. */
  GroupTotals totals = new GroupTotals();

  long groups;

  /** How many groups are as large as the largest. */
  long ties;

  private final TreeSet<Group> largest = new TreeSet<>();
  private final int keysOfEach;
  private final KeyText text;

  /** Null while the rows are of a group that is not kept. */
  private Group inHand;

  private long rows;

  /** The query is for all keys by weight, with shares. */
  public Findings(MergeInput input, Query query, int shown) {
    this.input = input;
    this.shown = shown;
    keys = input.keys();
    text = new KeyText(keys);
    keysOfEach = keys.isGrouped() ? shown : Math.max(shown, MOST_TIES_NAMED);
    timeline = new Timeline(keys);
    // Only sums can have losses at the foot of the table.
    new TopKeys(input, keys.isSummed() ? query : query.limitedTo(keysOfEach, false)).read(this);
  }

  @Override
  public void startGroup(Batch name, GroupTotals own) {

    rows = 0;
    inHand = null;
    if (keys.isGrouped()) {
      totals.addOne(own.weight, own.keys, own.records);
      timeline.add(name, own.weight);
    } else {
      totals = own;
    }
    int againstLargest = groups++ == 0 ? 1 : Group.compareSizes(own, largest.first().totals());
    ties = againstLargest > 0 ? 1 : againstLargest == 0 ? ties + 1 : ties;
    if (largest.size() == Sizes.clamp(MOST_KEYS_KEPT / keysOfEach, FIRST_KEPT, MOST_KEPT)) {
      if (Group.compareSizes(own, largest.last().totals()) <= 0) {
        return;
      }
      largest.pollLast();
    }
    Entry entry = Entry.of(text.of(name, 0), keys.groups().size(), own.weight);
    inHand = new Group(groups, entry, own, new ArrayList<>(), new ArrayList<>());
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
    if (rows++ < keysOfEach) {
      inHand.leaders().add(keyOf(row));
    }
    if (inHand.totals().keys - rows < LOSERS_KEPT && row.weightOf(0).signum() < 0) {
      inHand.losers().add(keyOf(row));
    }
  }

  private Entry keyOf(OneRow row) {
    return Entry.of(text.ofKey(row, 0), keys.keys().size(), row.weightOf(0));
  }

  /** Without --by, at most so many of the first keys. */
  List<Entry> leaders(long most) {
    return groups == 0 ? List.of() : first.get(0).first(most);
  }

  /** At most so many, the largest first. */
  List<Group> largest(long most) {
    return largest.stream().limit(most).toList();
  }

  /** All the largest that were kept, in their order. */
  List<Group> inOrder() {
    return largest.stream().sorted(Comparator.comparingLong(Group::place)).toList();
  }
}
