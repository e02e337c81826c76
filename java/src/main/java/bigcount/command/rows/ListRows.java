package bigcount.command.rows;

import bigcount.base.KeySink;
import bigcount.base.TextKeys;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.command.Command;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.RangeSorter;
import bigcount.engine.exchange.RangeSorter.Format;
import bigcount.engine.exchange.Resources;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.engine.top.Limit;
import bigcount.engine.top.TopRows;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.print.records.Preambles;
import bigcount.print.records.RecordOutput;
import bigcount.query.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Prints records in the query's order and up to its limit: sort --rows, shuffle and filter are
 * presets. Records of equal keys stay in input order.
 *
 * @param seed of a random order
 * @param take the fields to print; none for the records as they were written
 */
public record ListRows(Query query, long seed, List<String> take, Destination destination)
    implements Command {
  static final BlockType KEYED = BlockType.RECORDS;
  static final BlockType KEYLESS = BlockType.RAW;

  boolean isReversed() {
    return query.order() == Query.Order.KEY_DESCENDING;
  }

  @Override
  public List<String> otherFields(int input) {
    return take;
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, inputs);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new RowsSink(this, context);
  }

  @Override
  public Result answer(MergeInput input, List<Layout> layouts) {
    List<Source> sources = input.inputs().sources();
    Preambles.refuseOtherColumns(sources, layouts);
    byte[] top = take.isEmpty() ? Preambles.join(layouts, "") : Projection.header(take, layouts);
    RecordOutput target =
        new RecordOutput(destination, sources, layouts, input.merge().resources(), top);
    long written =
        query.limit() == Query.NO_LIMIT
            ? writeAll(input.merge(), target)
            : writeFirst(input, target);
    Totals totals = input.totals();
    // A record that lacks its group is in none.
    boolean grouped = input.keys().isGrouped();
    long all = totals.get(Outcome.COUNTED) + (grouped ? 0 : totals.keyless());
    long beyond = all - (grouped ? written : Math.min(all, query.limit()));
    totals.output = target.commit(totals, written, beyond, !grouped);
    return Result.DONE;
  }

  private long writeAll(Merge merge, RecordOutput target) {
    if (!target.isStaged()) {
      merge.verify();
    }
    Resources resources = merge.resources();
    Counts counts = merge.counts();
    List<Partition> ranges = new ArrayList<>();
    ranges.add(new Partition(KEYLESS, 0, 0, counts.of(KEYLESS), true));
    ranges.addAll(Partition.of(counts.of(KEYED), KEYED, merge.partitioning()));
    Order order = Order.ofKeys(false, isReversed());
    long memory = resources.forSink();
    Function<OutputOrder, RangeSorter> sorters =
        turn ->
            new RangeSorter(
                resources, isReversed(), Format.PAYLOAD.printer(target.pieces, memory, turn));
    Exchange exchange = new Exchange(order.arrange(ranges), order, resources, 0);
    long written = 0;
    for (RangeSorter sorter : exchange.balanced(counts.bytes()).run(target.pieces.turns, sorters)) {
      written += sorter.handedOn;
    }
    return written;
  }

  /** Each worker has kept its own first rows, and they come here in the order of the workers. */
  private long writeFirst(MergeInput input, RecordOutput target) {
    Resources resources = input.merge().resources();
    Limit limit = new Limit(query.limit(), false, input.keys().groups().size());
    TopRows first = new TopRows(resources, limit, false, TextKeys.Form.PRINTED);
    KeyedRows.readAll(
        input.counts().left(),
        rows -> {
          for (int row = 0; row < rows.size; row++) {
            if (first.wants(rows, row)) {
              first.add(rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]);
            }
          }
        });
    OrderedWriter.Piece piece = target.pieces.new Piece(resources.forSink());
    long[] written = {0};
    first.read(
        (rows, row) -> {
          Format.PAYLOAD.append(rows, row, piece.bytes);
          piece.writeIfDue(0);
          written[0]++;
        });
    piece.finish(0, 1);
    return written[0];
  }
}
