package bigcount.command.join;

import bigcount.base.Batch;
import bigcount.base.Totals;
import bigcount.engine.join.RecordFinder;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Finds the records of a block again, by the layout of its input. */
final class Recutter implements RecordFinder {
  private final List<Layout> layouts;
  private final Totals unused = new Totals();
  private final int[] batch = new int[Batch.CAPACITY];
  private Layout layout;
  private Cutter cutter;

  Recutter(List<Layout> layouts) {
    this.layouts = layouts;
  }

  @Override
  public long bodyStart(int input) {
    return layouts.get(input).bodyStart();
  }

  @Override
  public void arrange(int input, byte[] block, int end) {
    if (layouts.get(input) != layout) {
      layout = layouts.get(input);
      cutter =
          layout.spansLines() || layout.format().joinsLines()
              ? layout.format().newCutter()
              : new Cutter();
    }
    cutter.arrange(block, end);
  }

  @Override
  public void list(byte[] block, int end, IntArrayList starts) {
    cutter.wholeLength(block, end);
    cutter.scan(block, 0, end, unused);
    for (int at = 0; at < end; ) {
      int count = cutter.list(at, end, batch);
      starts.addElements(starts.size(), batch, 0, count);
      at = batch[count];
    }
  }
}
