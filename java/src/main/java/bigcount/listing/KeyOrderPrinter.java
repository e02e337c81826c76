package bigcount.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.OutputOrder;
import bigcount.merge.RowSink;
import bigcount.output.Output;
import bigcount.output.RowPrinter;
import bigcount.output.RowStyle;

/** Prints rows as they are merged. Threads format side by side, and write in order. */
public final class KeyOrderPrinter implements RowSink {
  private static final int LARGEST_BUFFER = 16 * Sizes.MB;

  /** What the threads share. The header waits for the first row: no rows, no output. */
  private record Shared(CountRange range, boolean repeats, Output output, ByteBuilder header) {}

  private final Shared shared;
  private final OutputOrder outputOrder;
  private final RowPrinter printer;
  private final ByteBuilder buffer = new ByteBuilder(0);
  private final int capacity;
  private final Summary shown = new Summary();
  private int nextCheck;

  private KeyOrderPrinter(Shared shared, OutputOrder outputOrder, RowStyle style, long memory) {
    this.shared = shared;
    this.outputOrder = outputOrder;
    printer = new RowPrinter(style);
    capacity = Sizes.clamp(memory * 2 / 3, 1, LARGEST_BUFFER);
    nextCheck = Math.min(capacity, FileBytes.LARGEST_TRANSFER);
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
    Shared shared = new Shared(range, repeats, output, new ByteBuilder(0));
    style.appendHeader(shared.header);
    Summary shown = new Summary();
    long memory = mergeInput.sinkMemory();
    for (KeyOrderPrinter part :
        mergeInput.run(order, turn -> new KeyOrderPrinter(shared, turn, style, memory))) {
      shown.add(part.shown);
    }
    return shown;
  }

  @Override
  public long floor() {
    return shared.range.least();
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (shared.range.holds(1)) {
        row = printSingleIntegers(batch, row);
      }
      long count = batch.count[row];
      if (row == batch.size || !shared.range.holds(count)) {
        continue;
      }
      shown.keys++;
      shown.total += count;
      for (long left = shared.repeats ? count : 1; left > 0; left--) {
        printer.print(batch, row, shared.repeats ? 1 : count, buffer);
        if (buffer.size() >= nextCheck) {
          writeIfDue();
        }
      }
    }
  }

  private int printSingleIntegers(Batch batch, int first) {
    int end = printer.printSingleIntegers(batch, first, buffer);
    shown.keys += end - first;
    shown.total += end - first;
    if (buffer.size() >= nextCheck) {
      writeIfDue();
    }
    return end;
  }

  private void writeIfDue() {
    if (buffer.size() >= capacity || outputOrder.isFirst()) {
      endPartition();
    }
    nextCheck = Math.min(capacity, buffer.size() + FileBytes.LARGEST_TRANSFER);
  }

  @Override
  public void endPartition() {
    if (buffer.size() > 0) {
      outputOrder.await();
      shared.output.drain(shared.header);
      shared.output.drain(buffer);
    }
  }
}
