package bigcount.group;

import java.math.BigDecimal;

/** What a whole group comes to. A key's weight is its sum or, with no --sum, its count. */
public final class GroupTotals {
  public long keys;
  public long records;
  public BigDecimal weight = BigDecimal.ZERO;

  /** Of any one key. */
  public BigDecimal lowest;

  public BigDecimal highest;

  void add(
      long moreKeys, long moreRecords, BigDecimal moreWeight, BigDecimal low, BigDecimal high) {
    keys += moreKeys;
    records += moreRecords;
    weight = weight.add(moreWeight);
    lowest = lowest == null ? low : lowest.min(low);
    highest = highest == null ? high : highest.max(high);
  }

  void addText(String text, long times) {
    String[] parts = text.split(" ");
    add(
        Long.parseLong(parts[0]) * times,
        Long.parseLong(parts[1]) * times,
        new BigDecimal(parts[2]).multiply(BigDecimal.valueOf(times)),
        new BigDecimal(parts[3]),
        new BigDecimal(parts[4]));
  }

  String toText() {
    return keys + " " + records + " " + weight + " " + lowest + " " + highest;
  }
}
