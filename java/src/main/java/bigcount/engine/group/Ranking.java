package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;

/**
 * Orders each group's keys by falling weight, which is a key's sum or else its count, in bounded
 * memory however large or many the groups are. A first merge adds up each key, and writes those
 * that may be wanted as the tuple (group, minus the weight, key); a second merge sorts these.
 *
 * @param limit how many rows of each group are wanted
 * @param onlyHighest only the rows that share a group's highest weight
 * @param withTotals whether the reader needs each group's {@link GroupTotals}
 */
public record Ranking(long limit, boolean onlyHighest, boolean withTotals) {
  /**
   * Stands in a tuple where the weight would, before every number, for the row of a group's totals.
   */
  static final int TOTALS = 2;

  /** Takes the ranked rows, on one thread at a time. */
  public interface Reader {
    /** Comes before the group's first row. The totals are null unless they were asked for. */
    default void startGroup(Batch group, GroupTotals totals) {}

    /** The batch has one row, of the group and the key. The weight is as it is printed. */
    void add(Batch row, ByteBuilder weight);

    default void endGroup() {}
  }

  /** The candidates, for {@link #read}. Every row of the input has then been read and checked. */
  public MergeInput candidates(MergeInput input) {
    return input.againInOrder(counter -> new CandidateWriter(this, input, counter));
  }

  public void read(MergeInput candidates, Reader reader) {
    new RankScan(this, reader).runAlone(candidates);
  }
}
