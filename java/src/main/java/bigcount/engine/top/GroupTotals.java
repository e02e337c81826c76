package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;

/** What the keys of a group, or all keys, come to. A key's weight is its sum, or else its count. */
public final class GroupTotals {
  public long keys;
  public long records;

  /** Of any one key; 0 if there is none. */
  public BigDecimal lowest = BigDecimal.ZERO;

  public BigDecimal highest = BigDecimal.ZERO;

  /** How many keys have the highest weight. */
  public long ties;

  private final ExactSum sum = new ExactSum();

  /** The extremes again, or wide if they are not at hand, so that most keys need no object. */
  private long packedLowest = ExactSum.WIDE;

  private long packedHighest = ExactSum.WIDE;

  public BigDecimal weight() {
    return sum.total();
  }

  void addKey(Vector weights, int row, long count) {
    long weight = weights.values[row];
    if (weight == ExactSum.WIDE
        || packedLowest == ExactSum.WIDE
        || packedHighest == ExactSum.WIDE
        || ExactSum.compare(weight, packedLowest) < 0
        || ExactSum.compare(weight, packedHighest) > 0) {
      BigDecimal exact = weights.decimal(row);
      addOne(exact, 1, count);
      packedLowest = exact.compareTo(lowest) == 0 ? weight : packedLowest;
      packedHighest = exact.compareTo(highest) == 0 ? weight : packedHighest;
      return;
    }
    keys++;
    records += count;
    ties += ExactSum.compare(weight, packedHighest) == 0 ? 1 : 0;
    sum.add(weight);
  }

  /** Adds a weight that counts as one for the extremes, and stands for so many keys and records. */
  public void addOne(BigDecimal weight, long moreKeys, long moreRecords) {
    addExtremes(weight, weight, 1);
    keys += moreKeys;
    records += moreRecords;
    sum.add(weight);
  }

  /** Adds the totals of other keys. */
  void add(GroupTotals other) {
    if (other.keys > 0) {
      addExtremes(other.lowest, other.highest, other.ties);
      keys += other.keys;
      records += other.records;
      sum.add(other.weight());
    }
  }

  private void addExtremes(BigDecimal low, BigDecimal high, long highTies) {
    int againstHighest = keys == 0 ? 1 : high.compareTo(highest);
    lowest = keys == 0 ? low : lowest.min(low);
    highest = againstHighest > 0 ? high : highest;
    ties = againstHighest > 0 ? highTies : againstHighest == 0 ? ties + highTies : ties;
  }

  /** Appends the totals of at least one key, for {@link #load}. */
  void store(ByteBuilder out) {
    out.addInteger(keys).add(' ').addInteger(records).add(' ').addInteger(ties).add(' ');
    out.add(lowest.toString()).add(' ').add(highest.toString()).add(' ').add(weight().toString());
  }

  static GroupTotals load(byte[] bytes, int from, int to) {
    String[] parts = new String(bytes, from, to - from, StandardCharsets.ISO_8859_1).split(" ");
    GroupTotals totals = new GroupTotals();
    totals.keys = Long.parseLong(parts[0]);
    totals.records = Long.parseLong(parts[1]);
    totals.ties = Long.parseLong(parts[2]);
    totals.lowest = new BigDecimal(parts[3]);
    totals.highest = new BigDecimal(parts[4]);
    totals.sum.add(new BigDecimal(parts[5]));
    return totals;
  }
}
