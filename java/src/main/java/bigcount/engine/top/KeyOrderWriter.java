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
import java.util.function.Function;
import java.util.function.Supplier;

/** Prints keys as they are merged. With {@code repeats}, each is printed as often as it occurs. */
public record KeyOrderWriter(MergeInput input, Order order, CountRange range, boolean repeats) {
  static KeyOrderWriter of(MergeInput input, Query query) {
    boolean unordered = query.order() == Query.Order.NONE && !input.keys().isGrouped();
    boolean falling = query.order() == Query.Order.KEY_DESCENDING;
    Order order = unordered ? Order.ANY : Order.ofKeys(input.keys().isOneNumber(), falling);
    return new KeyOrderWriter(input, order, query.counts(), query.rows() == Query.Rows.REPEATS);
  }

  /** The header is written and emptied only above a row. */
  public void write(Supplier<RowFormat> formats, ByteBuilder header, Output output) {
    Merge merge = input.merge();
    if (!output.isStaged()) {
      merge.verify();
    }
    long memory = input.sinkMemory() / 3;
    OrderedWriter writer =
        OrderedWriter.below(header, output, memory * merge.resources().threads());
    Function<OutputOrder, RowSink> printers =
        turn -> printer(formats.get(), turn.pieceOf(writer, memory), turn);
    merge.run(merge.partitions(order), order, writer.turns, printers);
  }

  private RowSink printer(RowFormat format, OrderedWriter.Piece piece, OutputOrder turn) {
    return new RowSink() {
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
    };
  }
}
