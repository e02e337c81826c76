package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Output;
import bigcount.query.CountRange;
import bigcount.query.Query;
import java.util.function.Supplier;

/** Prints keys as they are merged. With {@code repeats}, each is printed as often as it occurs. */
public record KeyOrderWriter(
    CountRange range,
    boolean repeats,
    RowFormat format,
    OrderedWriter.Piece piece,
    OutputOrder turn)
    implements RowSink {

  static void write(
      MergeInput input,
      Query query,
      Supplier<RowFormat> formats,
      ByteBuilder header,
      Output output) {
    Order order =
        query.order() == Query.Order.NONE && !input.keys().isGrouped()
            ? Order.ANY
            : Order.ofKeys(input.keys().isOneNumber(), query.order() == Query.Order.KEY_DESCENDING);
    boolean repeats = query.rows() == Query.Rows.REPEATS;
    write(input, order, query.counts(), repeats, formats, header, output);
  }

  /** Prints every row once, in byte order. The header is written and emptied only above a row. */
  public static void writeAll(
      MergeInput input, Supplier<RowFormat> formats, ByteBuilder header, Output output) {
    write(input, Order.BYTES, new CountRange(0, Long.MAX_VALUE), false, formats, header, output);
  }

  private static void write(
      MergeInput input,
      Order order,
      CountRange range,
      boolean repeats,
      Supplier<RowFormat> formats,
      ByteBuilder header,
      Output output) {
    Merge merge = input.merge();
    if (!output.isStaged()) {
      merge.verify();
    }
    long memory = input.sinkMemory() / 3;
    OrderedWriter writer =
        OrderedWriter.below(header, output, memory * input.merge().resources().threads());
    merge.run(
        merge.partitions(order),
        order,
        writer.turns,
        turn -> new KeyOrderWriter(range, repeats, formats.get(), writer.new Piece(memory), turn));
  }

  @Override
  public long floor() {
    return range.least();
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (range.holds(1)) {
        row = format.printSingleIntegers(batch, row, piece.bytes);
        piece.writeIfDue(turn.number());
      }
      long count = batch.count[row];
      if (row == batch.size || !range.holds(count)) {
        continue;
      }
      for (long left = repeats ? count : 1; left > 0; left--) {
        format.print(batch, row, repeats ? 1 : count, piece.bytes);
        piece.writeIfDue(turn.number());
      }
    }
  }

  @Override
  public void endTurn(OutputOrder ended) {
    piece.finish(turn.number(), turn.number() + 1L);
  }
}
