package bigcount.engine.aggregate;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.group.ParallelScan;
import bigcount.engine.merge.Counts;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.print.CellPrinter;
import bigcount.print.Destination;
import bigcount.print.PendingText;
import bigcount.print.RowStyle;
import bigcount.query.Join;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The merge's side of group. If values are tallied, a first merge folds them. The next walks the
 * groups in order. If the rows are wanted in another order, a last one sorts them.
 */
public final class GroupTable {
  private final GroupQuery query;
  private final List<ValueOrder> orders = new ArrayList<>();
  private final List<String> names;
  private final RowStyle style;
  private final boolean escaped;

  private GroupTable(GroupQuery query, MergeInput input, Destination destination) {
    this.query = query;
    style = destination.style(true, input.keys());
    escaped = CellPrinter.needsEscapes(input.inputs().layouts());
    names = new ArrayList<>(input.keys().groups());
    for (Measure measure : query.measures()) {
      names.add(measure.name());
      if (measure.kind().isExtreme()) {
        orders.add(settleOrder(measure, input.totals()));
      }
    }
  }

  private static ValueOrder settleOrder(Measure extreme, Totals totals) {
    Set<String> seen = totals.fields.traitsOf(extreme.field());
    String doubt = ValueTyper.doubt(seen, extreme.field());
    if (!doubt.isEmpty()) {
      throw new Failure("field " + extreme.field() + " " + doubt);
    }
    if (ValueTyper.mixesNumbersAndText(seen)) {
      totals.remark(
          extreme.name()
              + " is in byte order, since "
              + extreme.field()
              + " has text among its numbers");
    }
    return ValueTyper.orderOf(seen);
  }

  /** Shrinks one share of the rows, on one thread. */
  public static void reduce(Slots slots, MergeInput input, Supplier<Counter> counters) {
    if (slots.needsFolding()) {
      input
          .sparing()
          .run(
              Order.ANY,
              order -> new ValueFolder(slots, input, input.spareMemory(), counters.get()));
    } else {
      new StateCombiner(slots, counters.get()).runAlone(input);
    }
  }

  public static void print(GroupQuery query, MergeInput input, Destination destination) {
    Slots slots = new Slots(query.measures());
    GroupTable table = new GroupTable(query, input, destination);
    MergeInput rows = slots.needsFolding() ? fold(slots, input) : input;
    boolean none = input.totals().get(Outcome.COUNTED) == 0;
    MergeInput sorted = none || query.printsAtOnce() ? null : table.sort(rows);
    PendingText out =
        new PendingText(
            sorted == null ? rows : sorted, destination.openCharting(input, query.charted()));
    if (query.groupFields() == 0 || input.totals().read() > 0) {
      table.newPrinter().appendHeader(out.text);
    }
    if (sorted != null) {
      SortedRows.print(sorted, query.limit(), out);
    } else if (!none) {
      ParallelScan.run(rows, () -> table.newScan(rows, null), out::write);
    } else if (query.groupFields() == 0 && query.limit() > 0) {
      out.write(table.newScan(rows, null).printNothingCounted());
    }
    out.commit();
  }

  private static MergeInput fold(Slots slots, MergeInput input) {
    MergeInput folded =
        input
            .sparing()
            .againInOrder(counter -> new ValueFolder(slots, input, input.spareMemory(), counter));
    return input.with(folded.counts(), Join.ALL, folded.merge().partitioning());
  }

  private CellPrinter newPrinter() {
    return new CellPrinter(style, names, escaped);
  }

  private TableScan newScan(MergeInput rows, SortedRows sorted) {
    return new TableScan(query, orders, rows, newPrinter(), sorted);
  }

  /** The rows are written as one range, which the next merge cuts up if it is large. */
  private MergeInput sort(MergeInput rows) {
    Partitioning one =
        Partitioning.byRanges(List.of(), Partitioning.nextSeed(rows.merge().partitioning().seed()));
    long memory = ParallelScan.memoryOfEach(rows) / 4;
    List<Chain> chains =
        CountFileWriter.write(
            rows.scratch().newFile(),
            writer ->
                ParallelScan.run(
                    rows,
                    () ->
                        newScan(
                            rows,
                            new SortedRows(
                                query.limit(), memory, new Counter(writer, one, memory))),
                    nothing -> {}));
    return rows.with(new Counts(chains, List.of()), Join.ALL, one);
  }
}
