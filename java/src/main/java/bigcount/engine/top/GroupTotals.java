package bigcount.engine.top;

import java.math.BigDecimal;

/** What the keys of a group, or all keys, come to. A key's weight is its sum, or else its count. */
public final class GroupTotals {
  public long keys;
  public long records;
  public BigDecimal weight = BigDecimal.ZERO;

  /** Of any one key; 0 if there is none. */
  public BigDecimal lowest = BigDecimal.ZERO;

  public BigDecimal highest = BigDecimal.ZERO;

  /** How many keys have the highest weight. */
  public long ties;

  /** Adds a weight that counts as one for the extremes, and stands for so many keys and records. */
  public void addOne(BigDecimal one, long moreKeys, long moreRecords) {
    widen(one, one, 1);
    add(moreKeys, moreRecords, one);
  }

  /** Adds the totals of other keys. */
  void add(GroupTotals other) {
    if (other.keys > 0) {
      widen(other.lowest, other.highest, other.ties);
      add(other.keys, other.records, other.weight);
    }
  }

  private void widen(BigDecimal low, BigDecimal high, long highTies) {
    int againstHighest = keys == 0 ? 1 : high.compareTo(highest);
    lowest = keys == 0 ? low : lowest.min(low);
    highest = againstHighest > 0 ? high : highest;
    ties = againstHighest > 0 ? highTies : againstHighest == 0 ? ties + highTies : ties;
  }

  private void add(long moreKeys, long moreRecords, BigDecimal sum) {
    keys += moreKeys;
    records += moreRecords;
    weight = weight.add(sum);
  }

  /** The totals of at least one key, for {@link #addStored}. */
  String stored() {
    return keys + " " + records + " " + ties + " " + lowest + " " + highest + " " + weight;
  }

  void addStored(String stored) {
    String[] parts = stored.split(" ");
    widen(new BigDecimal(parts[3]), new BigDecimal(parts[4]), Long.parseLong(parts[2]));
    add(Long.parseLong(parts[0]), Long.parseLong(parts[1]), new BigDecimal(parts[5]));
  }
}
