package bigcount.group;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.merge.MergeInput;
import java.math.BigDecimal;

/** Gathers each group's numbers in order, and hands them on when the group is whole. */
public final class ValueScan extends GroupScan {
  /** Takes one group at a time. The sum is 0 unless it was asked for. */
  public interface Reader {
    void accept(Batch group, GroupValues values, BigDecimal sum);
  }

  private final GroupValues values;
  private final ExactSum sum = new ExactSum();
  private final boolean withSums;
  private final Reader reader;

  private ValueScan(GroupValues values, boolean withSums, Reader reader) {
    this.values = values;
    this.withSums = withSums;
    this.reader = reader;
  }

  public static void run(MergeInput input, boolean withSums, Reader reader) {
    try (GroupValues values = new GroupValues(input.scratch(), input.sinkMemory())) {
      new ValueScan(values, withSums, reader).run(input);
    }
  }

  @Override
  protected void startGroup() {
    values.clear();
    sum.reset();
  }

  @Override
  protected void add(Batch batch, int row, int keyFrom) {
    values.add(batch.bytes, keyFrom, batch.to[row], batch.count[row]);
    if (withSums) {
      sum.addKey(batch, row, keyFrom);
    }
  }

  @Override
  protected void endGroup() {
    reader.accept(group, values, sum.total());
  }
}
