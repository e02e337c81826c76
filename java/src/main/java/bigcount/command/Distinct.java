package bigcount.command;

import bigcount.base.Batch;
import bigcount.group.GroupScan;
import bigcount.group.PendingText;
import bigcount.group.SecondMerge;
import bigcount.listing.CountRange;
import bigcount.listing.Recount;
import bigcount.listing.Summary;
import bigcount.merge.MergeInput;
import bigcount.merge.Partition;
import bigcount.output.Destination;
import bigcount.output.FigurePrinter;
import bigcount.table.WorkerContext;
import java.util.List;

/** distinct: how many different keys there are, in all or in each group. */
public record Distinct(Destination destination) implements PrintingCommand, Reducible {

  @Override
  public Result answer(MergeInput mergeInput) {
    FigurePrinter printer =
        new FigurePrinter(destination.style(true, mergeInput.keys()), List.of("distinct"), false);
    MergeInput rows =
        mergeInput.keys().isGrouped() ? SecondMerge.keysByGroup(mergeInput) : mergeInput;
    PendingText out = new PendingText(rows, destination.open(mergeInput));
    if (mergeInput.keys().isGrouped()) {
      new KeysOfEachGroup(printer, out).run(rows);
    } else {
      printer.print(
          FigurePrinter.NO_GROUP,
          List.of(Long.toString(Summary.of(mergeInput).keys + mergeInput.hiddenKeys())),
          out.text);
    }
    out.commit();
    return Result.DONE;
  }

  @Override
  public long reduce(MergeInput mergeInput, List<Partition> share, WorkerContext context) {
    if (!mergeInput.keys().isGrouped()) {
      return Summary.of(mergeInput, share).keys;
    }
    Recount.run(mergeInput, share, CountRange.ANY, context);
    return 0;
  }

  private static final class KeysOfEachGroup extends GroupScan {
    private final FigurePrinter printer;
    private final PendingText out;
    private long keys;

    KeysOfEachGroup(FigurePrinter printer, PendingText out) {
      this.printer = printer;
      this.out = out;
    }

    @Override
    protected void startGroup() {
      keys = 0;
    }

    @Override
    protected void add(Batch batch, int row, int keyFrom) {
      keys += batch.count[row];
    }

    @Override
    protected void endGroup() {
      printer.print(group, List.of(Long.toString(keys)), out.text);
      out.writeIfDue();
    }
  }
}
