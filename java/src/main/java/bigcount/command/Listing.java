package bigcount.command;

import bigcount.base.ByteBuilder;
import bigcount.listing.CountOrderPrinter;
import bigcount.listing.CountRange;
import bigcount.listing.Cutoff;
import bigcount.listing.KeyOrderPrinter;
import bigcount.listing.Recount;
import bigcount.listing.Summary;
import bigcount.merge.Join;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.output.Chart;
import bigcount.output.Destination;
import bigcount.output.Output;
import bigcount.output.RowStyle;
import bigcount.source.Source;
import bigcount.table.WorkerContext;
import java.util.List;

/** count, uniq, sort, common and diff: every row that passes a test, in some order. */
public record Listing(
    Rows rows, Arrangement arrangement, CountRange range, Join join, Destination destination)
    implements Reducible {

  /** What a row shows. */
  public enum Rows {
    COUNTS,
    KEYS,
    /** The key, as often as it occurs. */
    REPEATS
  }

  /** The order of the rows. */
  public enum Arrangement {
    COUNT,
    KEY,
    REVERSE,
    NONE
  }

  @Override
  public boolean ordersKeys() {
    return arrangement != Arrangement.NONE;
  }

  @Override
  public void check(List<Source> inputs) {
    destination.check();
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    RowStyle style = destination.style(rows == Rows.COUNTS, mergeInput.keys());
    Summary whole = destination.chart() ? Summary.of(mergeInput) : null;
    if (whole != null) {
      style = style.withChart(new Chart(whole.total, whole.highest));
    }
    Output output = destination.open(mergeInput.scratch());
    Summary shown;
    if (arrangement == Arrangement.COUNT) {
      shown =
          CountOrderPrinter.print(
              mergeInput, new CountOrderPrinter.Choice(range, Cutoff.none()), style, output);
    } else {
      Order order =
          arrangement == Arrangement.NONE
              ? Order.ANY
              : Order.ofKeys(mergeInput.keys().numeric(), arrangement == Arrangement.REVERSE);
      shown = KeyOrderPrinter.print(mergeInput, order, range, rows == Rows.REPEATS, style, output);
    }
    finish(style, whole, shown, output);
    return Result.DONE;
  }

  /** Closes a chart with its row for the keys not shown, and publishes the output. */
  static void finish(RowStyle style, Summary whole, Summary shown, Output output) {
    if (style.chart() != null) {
      ByteBuilder last = new ByteBuilder(0);
      style.chart().appendOthers(whole.keys - shown.keys, whole.total - shown.total, last);
      output.drain(last);
    }
    output.commit();
  }

  @Override
  public long reduce(MergeInput mergeInput, List<Partition> share, WorkerContext context) {
    Recount.run(mergeInput, share, destination.chart() ? CountRange.ANY : range, context);
    return 0;
  }
}
