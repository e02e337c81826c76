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
    add(moreKeys, moreRecords, 1, one, one, one);
  }

  /** Adds the totals of other keys. */
  void add(GroupTotals other) {
    if (other.keys > 0) {
      add(other.keys, other.records, other.ties, other.lowest, other.highest, other.weight);
    }
  }

  private void add(
      long moreKeys,
      long moreRecords,
      long highTies,
      BigDecimal low,
      BigDecimal high,
      BigDecimal sum) {
    int againstHighest = keys == 0 ? 1 : high.compareTo(highest);
    lowest = keys == 0 ? low : lowest.min(low);
    highest = againstHighest > 0 ? high : highest;
    ties = againstHighest > 0 ? highTies : againstHighest == 0 ? ties + highTies : ties;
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
    add(
        Long.parseLong(parts[0]),
        Long.parseLong(parts[1]),
        Long.parseLong(parts[2]),
        new BigDecimal(parts[3]),
        new BigDecimal(parts[4]),
        new BigDecimal(parts[5]));
  }
}
