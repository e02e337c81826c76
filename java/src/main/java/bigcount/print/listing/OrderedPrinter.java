package bigcount.print.listing;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.OutputOrder;
import bigcount.engine.merge.RowSink;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Output;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Prints merged rows on one thread. Threads format side by side, and write in order. */
abstract class OrderedPrinter implements RowSink {
  private static final int LARGEST_BUFFER = 16 * Sizes.MB;

  /** What one thread prints through. */
  record Outlet(OrderedWriter writer, OutputOrder outputOrder, long memory) {}

  ByteBuilder buffer = new ByteBuilder(0);
  private final OrderedWriter writer;
  private final OutputOrder outputOrder;
  private final int capacity;
  private int nextCheck;

  OrderedPrinter(Outlet outlet) {
    writer = outlet.writer;
    outputOrder = outlet.outputOrder;
    capacity = Sizes.clamp(outlet.memory, 1, LARGEST_BUFFER);
    nextCheck = Math.min(capacity, FileBytes.LARGEST_TRANSFER);
  }

  /** Runs the merge, and returns its printers. The header waits for a row: no rows, no output. */
  static <P extends OrderedPrinter> List<P> run(
      MergeInput input,
      Order order,
      ByteBuilder header,
      Output output,
      Function<Outlet, P> printers) {
    Consumer<ByteBuilder> belowHeader =
        rows -> {
          if (rows.size() > 0) {
            output.drain(header);
            output.drain(rows);
          }
        };

    Merge merge = input.merge();
    long memory = input.sinkMemory() / 3;
    OrderedWriter writer = new OrderedWriter(belowHeader, memory * merge.resources().threads());
    return merge.run(
        merge.partitions(order),
        order,
        writer.turns,
        turn -> printers.apply(new Outlet(writer, turn, memory)));
  }

  /** Call after adding to the buffer. */
  final void writeIfDue() {
    if (buffer.size() >= nextCheck) {
      write();
    }
  }

  private void write() {
    if (buffer.size() >= capacity || outputOrder.isFirst()) {
      writer.writeStart(outputOrder.number(), buffer);
    }
    nextCheck = Math.min(capacity, buffer.size() + FileBytes.LARGEST_TRANSFER);
  }

  /** Writes the buffer, and ends the merge: the answer is complete. */
  final void stopAll() {
    writer.writeStart(outputOrder.number(), buffer);
    outputOrder.stopAll();
  }

  @Override
  public final void endTurn(OutputOrder turn) {
    buffer = writer.finish(turn.number(), turn.number() + 1, buffer);
  }
}
