package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.io.output.Output;
import bigcount.print.RowPrinter;
import bigcount.print.RowStyle;

/** Prints keys as they are merged. */
public final class KeyOrderPrinter extends OrderedPrinter {
  private final CountRange range;
  private final boolean repeats;
  private final RowPrinter printer;
  private final Summary shown = new Summary();

  private KeyOrderPrinter(Outlet outlet, CountRange range, boolean repeats, RowStyle style) {
    super(outlet);
    this.range = range;
    this.repeats = repeats;
    printer = new RowPrinter(style);
  }

  /** With {@code repeats}, each key is printed as often as it occurs. Returns what was printed. */
  public static Summary print(
      MergeInput mergeInput,
      Order order,
      CountRange range,
      boolean repeats,
      RowStyle style,
      ByteBuilder titles,
      Output output) {
    if (!output.isStaged()) {
      mergeInput.merge().verify();
    }
    output.drain(titles);

    ByteBuilder header = new ByteBuilder(0);
    style.appendHeader(header);
    Summary shown = new Summary();
    for (KeyOrderPrinter part :
        run(
            mergeInput,
            order,
            header,
            output,
            outlet -> new KeyOrderPrinter(outlet, range, repeats, style))) {
      shown.add(part.shown);
    }
    return shown;
  }

  @Override
  public long floor() {
    return range.least();
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (range.holds(1)) {
        row = printSingleIntegers(batch, row);
      }
      long count = batch.count[row];
      if (row == batch.size || !range.holds(count)) {
        continue;
      }
      shown.keys++;
      shown.total += count;
      for (long left = repeats ? count : 1; left > 0; left--) {
        printer.print(batch, row, repeats ? 1 : count, buffer);
        writeIfDue();
      }
    }
  }

  private int printSingleIntegers(Batch batch, int first) {
    int end = printer.printSingleIntegers(batch, first, buffer);
    shown.keys += end - first;
    shown.total += end - first;
    writeIfDue();
    return end;
  }
}
