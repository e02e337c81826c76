package bigcount.command;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.engine.group.RankPrinter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.format.Preamble;
import bigcount.io.output.Output;
import bigcount.print.Destination;
import bigcount.print.Format;
import bigcount.print.RowStyle;
import bigcount.print.listing.CountOrderPrinter;
import bigcount.print.listing.CountRange;
import bigcount.print.listing.Cutoff;
import bigcount.print.listing.KeyOrderPrinter;
import bigcount.print.listing.Recount;
import bigcount.print.listing.Summary;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import java.util.List;
import java.util.function.Supplier;

/** count, uniq, sort, common and diff: every row that passes a test, in some order. */
public record Listing(
    Rows rows, Query.Order arrangement, CountRange range, Join join, Destination destination)
    implements Command {

  /** What a row shows. */
  public enum Rows {
    COUNTS,
    KEYS,
    /** The key, as often as it occurs. */
    REPEATS
  }

  @Override
  public Query query() {
    return Query.of(rows == Rows.COUNTS ? Query.Rows.COUNTS : Query.Rows.KEYS)
        .joining(join)
        .orderedBy(arrangement)
        .withShares(destination.chart());
  }

  /** Sorted lines are the user's data, so numbers among them keep their spellings. */
  private boolean keepsSpellings() {
    return rows == Rows.REPEATS && destination.format() == Format.TSV;
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return keepsSpellings() ? context.counter().taking(NumberForm.WRITTEN) : context.counter();
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    KeyShape keys = mergeInput.keys();
    if (keys.isGroupedOrSummed() && arrangement == Query.Order.WEIGHT) {
      RankPrinter.print(mergeInput, Long.MAX_VALUE, false, destination);
      return Result.DONE;
    }
    if (keys.isGroupedOrSummed() && destination.chart()) {
      throw new Failure("a chart of sums or groups is in their own order; leave out --order");
    }
    Summary whole = destination.chart() ? Summary.of(mergeInput) : new Summary();
    RowStyle style = whole.style(destination, rows == Rows.COUNTS, keys);
    Output output = destination.open(mergeInput);
    Summary shown;
    if (arrangement == Query.Order.WEIGHT) {
      shown =
          CountOrderPrinter.print(
              mergeInput, range, Cutoff.none(), () -> batch -> {}, style, output);
    } else {
      Order order =
          arrangement == Query.Order.NONE && !keys.isGrouped()
              ? Order.ANY
              : Order.ofKeys(keys.isOneNumber(), arrangement == Query.Order.KEY_DESCENDING);
      ByteBuilder titles = new ByteBuilder(0);
      for (Layout layout :
          keepsSpellings() && keys.numeric() ? mergeInput.inputs().layouts() : List.<Layout>of()) {
        appendTitles(layout, style, titles);
      }
      shown =
          KeyOrderPrinter.print(
              mergeInput, order, range, rows == Rows.REPEATS, style, titles, output);
    }
    whole.finish(style, shown, output);
    return Result.DONE;
  }

  /** The lines above the numbers, unless the user has called them a header. */
  private static void appendTitles(Layout layout, RowStyle style, ByteBuilder out) {
    Preamble preamble = layout.preamble();
    if (preamble.lines() == 0 || preamble.hasHeader() || layout.isList() || layout.hasFields()) {
      return;
    }
    String text = Ascii.withoutMark(Ascii.text(preamble.bytes()));
    for (String title : text.split("\r?\n")) {
      style.appendLine(new ByteBuilder(0).add(Ascii.bytes(title)), out);
    }
  }

  @Override
  public long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    Recount.run(mergeInput, destination.chart() ? CountRange.ANY : range, counters);
    return 0;
  }
}
