package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.engine.group.GroupScan;
import bigcount.engine.group.ParallelScan;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.Counter;
import bigcount.print.Destination;
import bigcount.print.FigurePrinter;
import bigcount.print.listing.Summary;
import bigcount.query.Query;
import bigcount.value.key.Tuple;
import java.util.List;
import java.util.function.Supplier;

/** distinct: how many different keys there are, in all or in each group. */
public record Distinct(Destination destination) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.COUNTS);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    int groups = mergeInput.keys().groups().size();
    MergeInput rows =
        groups == 0
            ? mergeInput
            : mergeInput.againInOrder(counter -> new GroupsAlone(groups, counter));
    FigurePrinter printer = new FigurePrinter(rows, destination, List.of("distinct"), false);
    if (groups > 0) {
      ParallelScan.run(rows, () -> new KeysOfEachGroup(printer.newRows()), printer::write);
    } else {
      long keys = Summary.of(mergeInput).keys + mergeInput.hiddenKeys();
      printer.print(List.of(Long.toString(keys)));
    }
    printer.commit();
    return Result.DONE;
  }

  @Override
  public long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    return mergeInput.keys().isGrouped()
        ? Command.super.reduce(mergeInput, counters)
        : Summary.of(mergeInput).keys;
  }

  /** Counts each key once, as its group. */
  private record GroupsAlone(int fields, KeySink counter) implements RowSink {
    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        batch.to[row] = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], fields);
        batch.count[row] = 1;
      }
      batch.carry(List.of());
      counter.accept(batch);
    }

    @Override
    public void finish() {
      counter.finish();
    }
  }

  private static final class KeysOfEachGroup extends GroupScan {
    private final FigurePrinter.Rows printer;
    private long keys;

    KeysOfEachGroup(FigurePrinter.Rows printer) {
      this.printer = printer;
    }

    @Override
    protected void add(Batch batch, int row, int keyFrom) {
      keys += batch.count[row];
    }

    @Override
    protected void endGroup() {
      printer.print(group, List.of(Long.toString(keys)), text);
      keys = 0;
    }
  }
}
