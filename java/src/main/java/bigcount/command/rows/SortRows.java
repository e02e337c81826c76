package bigcount.command.rows;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.command.Command;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Partitioning;
import bigcount.engine.exchange.RangeSorter;
import bigcount.engine.exchange.RangeSorter.Format;
import bigcount.engine.exchange.RangeSorter.Printer;
import bigcount.engine.exchange.Resources;
import bigcount.engine.exchange.RowWriter;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.countfile.BlockType;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.print.records.RecordOutput;
import bigcount.query.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** sort --rows: every record, by key; those of equal keys stay in input order. */
public record SortRows(boolean reverse, Destination destination) implements Command {
  private static final BlockType KEYED = BlockType.RECORDS;
  private static final BlockType KEYLESS = BlockType.RAW;

  @Override
  public Query query() {
    return Query.of(Query.Rows.RECORDS)
        .orderedBy(reverse ? Query.Order.KEY_DESCENDING : Query.Order.KEY);
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, inputs);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    long memory = context.memory() / 2;
    return new Spreader(
        new RowWriter(context.writer(), KEYED, context.partitioning(), memory),
        new RowWriter(context.writer(), KEYLESS, Partitioning.byHash(1, 0), memory / 4));
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    Merge merge = mergeInput.merge();
    Resources resources = merge.resources();
    MergeInput.Inputs inputs = mergeInput.inputs();
    RecordOutput target = new RecordOutput(destination, inputs.sources(), layouts, resources, "");
    if (!target.isStaged()) {
      merge.verify();
    }
    Counts counts = merge.counts();
    List<Partition> ranges = new ArrayList<>();
    ranges.add(new Partition(KEYLESS, 0, 0, counts.of(KEYLESS), true));
    ranges.addAll(Partition.of(counts.of(KEYED), KEYED, merge.partitioning()));
    Order order = Order.ofKeys(false, reverse);
    Function<OutputOrder, RangeSorter> sorters =
        turn -> {
          OrderedWriter.Piece piece = target.pieces.new Piece(resources.forSink());
          return new RangeSorter(resources, reverse, new Printer(Format.PAYLOAD, piece, turn));
        };
    Exchange exchange = new Exchange(order.arrange(ranges), order, resources, 0);
    long written = 0;
    for (RangeSorter sorter : exchange.balanced(counts.bytes()).run(target.pieces.turns, sorters)) {
      written += sorter.handedOn;
    }
    mergeInput.totals().describeOutput(target.commit(mergeInput.totals(), written, 0, true));
    return Result.DONE;
  }

  /** Puts a worker's records into the ranges of their keys, and those with no key apart. */
  private record Spreader(RowWriter keyed, RowWriter keyless) implements KeySink {

    @Override
    public KeyForm form() {
      return KeyForm.RECORDS;
    }

    @Override
    public void accept(Batch batch) {
      keyed.place(batch);
      for (int row = 0; row < batch.size; row++) {
        boolean hasKey = batch.kind[row] != Batch.NONE;
        if (hasKey || batch.isKeyless(row)) {
          RowWriter writer = hasKey && !isBlank(batch, row) ? keyed : keyless;
          writer.add(batch, row, batch.bytes, batch.recordStart[row], batch.recordStart[row + 1]);
        }
      }
    }

    /**
     * A reader gives a blank line an empty key, but it belongs with the lines that lack the field.
     */
    private static boolean isBlank(Batch batch, int row) {
      return batch.length(row) == 0
          && batch instanceof Records read
          && read.isBlank(row, RecordFormat.NO_SEPARATOR);
    }

    @Override
    public void finish() {
      keyed.finish();
      keyless.finish();
    }
  }
}
