package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.output.Chart;
import bigcount.output.Destination;
import bigcount.output.Output;
import bigcount.output.RowPrinter;
import bigcount.output.RowStyle;
import bigcount.table.Counter;
import java.util.List;

/**
 * top and mode: the head of count's table.
 *
 * @param onlyHighest only the rows that share the highest count
 */
public record Top(long limit, boolean onlyHighest, Destination destination) implements Reducible {
  /** Past this many rows a heap is slower than sorting them all. */
  private static final long LARGEST_HEAP = 200_000;

  @Override
  public Need need() {
    return onlyHighest || limit <= LARGEST_HEAP ? Need.COUNTS : Need.ORDERED_COUNTS;
  }

  @Override
  public boolean wantsOnlyLeaders() {
    return need() == Need.COUNTS && !destination.chart();
  }

  @Override
  public void check() {
    destination.check();
  }

  private Leaders.Found find(Evidence evidence, List<Partition> partitions) {
    long memory = need() == Need.COUNTS ? Math.min(evidence.sinkMemory(), LARGEST_HEAP * 200) : 0;
    Leaders.Wanted wanted =
        new Leaders.Wanted(limit, onlyHighest, Integer.MAX_VALUE, destination.chart());
    return Leaders.find(evidence, partitions, wanted, memory);
  }

  @Override
  public Result answer(Evidence evidence) {
    Leaders.Found found = find(evidence, evidence.merge().partitions(Order.ANY));
    Summary whole = found.summary();
    RowStyle style = destination.style(true, evidence.keys());
    if (destination.chart()) {
      style = style.withChart(new Chart(whole.total, whole.highest));
    }
    Output output = destination.open(evidence.scratch());
    Summary shown;
    if (found.rows() != null) {
      shown = print(found.rows(), style, output);
    } else if (onlyHighest) {
      CountRange highest = new CountRange(whole.highest, whole.highest);
      // Putting keys in order costs far more than finding them again.
      boolean few = whole.highest > 1 && !evidence.keys().numeric();
      Evidence ties = few ? Recount.only(highest, evidence) : evidence;
      shown = InTurn.print(ties, evidence.keyOrder(), highest, false, style, output);

    } else {
      Cutoff cutoff = limit > whole.keys ? Cutoff.none() : Cutoff.after(limit, evidence);
      shown = ByCount.print(evidence, new ByCount.Choice(CountRange.ANY, cutoff), style, output);
    }
    Listing.finish(style, whole, shown, output);
    return Result.DONE;
  }

  static Summary print(List<Row> rows, RowStyle style, Output output) {
    RowPrinter printer = new RowPrinter(style);
    ByteBuilder out = new ByteBuilder(0);
    Batch batch = new Batch();
    Summary shown = new Summary();
    if (!rows.isEmpty()) {
      style.appendHeader(out);
    }
    for (Row row : rows) {
      printer.print(row.in(batch), 0, row.count(), out);
      shown.accept(batch);
      if (out.size() > FileBytes.LARGEST_TRANSFER) {
        output.drain(out);
      }
    }
    output.drain(out);
    return shown;
  }

  @Override
  public long reduce(Evidence evidence, List<Partition> share, Bench bench) {
    List<Row> rows = destination.chart() ? null : find(evidence, share).rows();
    if (rows == null) {
      Recount.run(evidence, share, CountRange.ANY, bench);
      return 0;
    }
    Counter counter = bench.counter();
    Batch batch = new Batch();
    for (Row row : rows) {
      counter.accept(row.in(batch));
    }
    counter.finish();
    return 0;
  }
}
