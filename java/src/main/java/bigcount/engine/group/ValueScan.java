package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import bigcount.print.FigurePrinter;

/** Prints figures of each group's numbers, for rows that are a group and a {@link ValueRun}. */
public final class ValueScan extends GroupScan {
  /** Appends what is printed of one group, which is a batch of one row. */
  public interface Figures {
    void print(Batch group, GroupValues values, FigurePrinter.Rows printer, ByteBuilder text);
  }

  private final GroupValues values;
  private final Figures figures;
  private final FigurePrinter.Rows printer;

  private ValueScan(MergeInput input, boolean withSums, Figures figures, FigurePrinter out) {
    values = new GroupValues(input.scratch(), ParallelScan.memoryOfEach(input), withSums);
    this.figures = figures;
    printer = out.newRows();
  }

  public static void print(MergeInput input, boolean withSums, FigurePrinter out, Figures figures) {
    ParallelScan.run(input, () -> new ValueScan(input, withSums, figures, out), out::write);
  }

  @Override
  protected void add(Batch batch, int row, int keyFrom) {
    values.add(batch, row, keyFrom);
  }

  @Override
  protected void endGroup() {
    figures.print(group, values, printer, text);
    values.clear();
  }

  @Override
  protected void finish() {
    values.close();
  }
}
