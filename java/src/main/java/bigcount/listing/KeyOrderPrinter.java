package bigcount.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.OutputOrder;
import bigcount.merge.RowSink;
import bigcount.output.OrderedWriter;
import bigcount.output.Output;
import bigcount.output.RowPrinter;
import bigcount.output.RowStyle;
import java.util.function.Consumer;

/** Prints rows as they are merged. Threads format side by side, and write in order. */
public final class KeyOrderPrinter implements RowSink {
  private static final int LARGEST_BUFFER = 16 * Sizes.MB;

  /** What the threads share. */
  private record Shared(CountRange range, boolean repeats, OrderedWriter writer) {}

  private final Shared shared;
  private final OutputOrder outputOrder;
  private final RowPrinter printer;

  private final int capacity;
  private final Summary shown = new Summary();
  private ByteBuilder buffer = new ByteBuilder(0);
  private int nextCheck;

  private KeyOrderPrinter(Shared shared, OutputOrder outputOrder, RowStyle style, long memory) {
    this.shared = shared;
    this.outputOrder = outputOrder;
    printer = new RowPrinter(style);
    capacity = Sizes.clamp(memory, 1, LARGEST_BUFFER);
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
    // The header waits for the first row: no rows, no output.
    ByteBuilder header = new ByteBuilder(0);
    style.appendHeader(header);
    Consumer<ByteBuilder> belowHeader =
        rows -> {
          if (rows.size() > 0) {
            output.drain(header);
            output.drain(rows);
          }
        };
    Merge merge = mergeInput.merge();
    long memory = mergeInput.sinkMemory() / 3;
    OrderedWriter writer = new OrderedWriter(belowHeader, memory * merge.resources().threads());
    Shared shared = new Shared(range, repeats, writer);
    Summary shown = new Summary();
    for (KeyOrderPrinter part :
        merge.run(
            merge.partitions(order),
            order,
            writer.turns,
            turn -> new KeyOrderPrinter(shared, turn, style, memory))) {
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
      shared.writer.writeStart(outputOrder.number(), buffer);
    }
    nextCheck = Math.min(capacity, buffer.size() + FileBytes.LARGEST_TRANSFER);
  }

  @Override
  public void endTurn(OutputOrder turn) {
    buffer = shared.writer.finish(turn.number(), turn.number() + 1, buffer);
  }
}
