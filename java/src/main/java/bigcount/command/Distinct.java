package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Words;
import bigcount.counting.Counter;
import bigcount.group.GroupScan;
import bigcount.group.ParallelScan;
import bigcount.key.Tuple;
import bigcount.listing.Summary;
import bigcount.merge.MergeInput;
import bigcount.merge.RowSink;
import bigcount.output.Destination;
import bigcount.output.FigurePrinter;
import java.util.List;
import java.util.function.Supplier;

/** distinct: how many different keys there are, in all or in each group. */
public record Distinct(Destination destination) implements PrintingCommand, Reducible {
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
        ? Reducible.super.reduce(mergeInput, counters)
        : Summary.of(mergeInput).keys;
  }

  /** Counts each key once, as its group. */
  private record GroupsAlone(int fields, KeySink counter) implements RowSink {
    @Override
    public void accept(Batch batch) {
      int groups = 0;
      for (int row = 0; row < batch.size; row++) {
        // Keys come much as they were first read, so a group such as a day has many in a row.
        if (groups > 0 && startsWith(batch, row, groups - 1)) {
          batch.count[groups - 1]++;
        } else {
          batch.to[groups] = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], fields);
          batch.from[groups] = batch.from[row];
          batch.count[groups++] = 1;
        }
      }
      batch.size = groups;
      batch.carry(List.of());
      counter.accept(batch);
    }

    private static boolean startsWith(Batch batch, int row, int group) {
      int length = batch.length(group);
      return batch.length(row) >= length
          && Words.same(batch.bytes, batch.from[row], batch.bytes, batch.from[group], length);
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
