package bigcount.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.table.Counter;
import bigcount.table.Partitioning;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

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
   * Stands in a tuple where the weight would, before every number, for a part of a group's totals.
   */
  static final int TOTALS = 2;

  /** Takes the ranked rows, on one thread at a time. */
  public interface Reader {
    /** Comes before the group's first row. The totals are empty unless they were asked for. */
    void startGroup(Batch group, GroupTotals totals);

    /** The batch has one row, of the group and the key. The weight is as it is printed. */
    void add(Batch row, ByteBuilder weight);

    void endGroup();
  }

  /** The candidates, for {@link #read}. Every row of the input has then been read and checked. */
  public MergeInput candidates(MergeInput input) {
    Merge merge = input.merge();
    Path file = input.scratch().newFile();
    // With no groups to tell apart, the first merge need not sort.
    Order order = input.keys().isGrouped() ? Order.BYTES : Order.ANY;
    Partitioning partitioning =
        input.keys().isGrouped() && merge.partitioning().isOrdered()
            ? merge.partitioning()
            : Partitioning.byHash(1, merge.partitioning().seed());
    try (CountFileWriter writer = new CountFileWriter(file)) {
      merge.run(
          order,
          outputOrder ->
              new CandidateWriter(
                  this, input, new Counter(writer, partitioning, input.sinkMemory() * 3 / 4)));
      writer.finish(Map.of());
    }
    return input.with(
        new Merge(
            new Counts(CountFile.open(file).chains(), List.of()),
            Join.ALL,
            partitioning,
            merge.resources()));
  }

  public void read(MergeInput candidates, Reader reader) {
    new RankScan(this, reader).run(candidates);
  }
}
