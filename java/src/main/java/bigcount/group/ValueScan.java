package bigcount.group;

import bigcount.base.Batch;
import bigcount.merge.MergeInput;
import java.util.function.BiConsumer;

/** Gathers each group's numbers, and hands them on when the group is whole. */
public final class ValueScan extends GroupScan {
  private final GroupValues values;

  private final BiConsumer<Batch, GroupValues> reader;

  private ValueScan(GroupValues values, BiConsumer<Batch, GroupValues> reader) {
    this.values = values;
    this.reader = reader;
  }

  /** The reader takes one group at a time, as a batch of one row. */
  public static void run(
      MergeInput input, boolean withSums, BiConsumer<Batch, GroupValues> reader) {
    try (GroupValues values = new GroupValues(input.scratch(), input.sinkMemory(), withSums)) {
      new ValueScan(values, reader).run(input);
    }
  }

  @Override
  protected void add(Batch batch, int row, int keyFrom) {
    values.add(batch.bytes, keyFrom, batch.to[row], batch.count[row]);
  }

  @Override
  protected void endGroup() {
    reader.accept(group, values);
    values.clear();
  }
}
