package bigcount.command;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.engine.group.RankPrinter;
import bigcount.engine.merge.Join;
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
import bigcount.value.key.KeyShape;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** count, uniq, sort, common and diff: every row that passes a test, in some order. */
public record Listing(
    Rows rows, Arrangement arrangement, CountRange range, Join join, Destination destination)
    implements PrintingCommand, Reducible {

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
  public Set<Trait> traits() {
    Set<Trait> traits =
        new HashSet<>(rows == Rows.COUNTS ? Set.of() : Set.of(Trait.REFUSES_GROUPS));
    if (arrangement != Arrangement.NONE) {
      traits.add(Trait.ORDERS_KEYS);
    }
    if (arrangement == Arrangement.COUNT) {
      traits.add(Trait.RANKS_TOTALS);
    }
    return traits;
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
    if (keys.isGroupedOrSummed() && arrangement == Arrangement.COUNT) {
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
    if (arrangement == Arrangement.COUNT) {
      shown =
          CountOrderPrinter.print(
              mergeInput, range, Cutoff.none(), () -> batch -> {}, style, output);
    } else {
      Order order =
          arrangement == Arrangement.NONE && !keys.isGrouped()
              ? Order.ANY
              : Order.ofKeys(keys.isOneNumber(), arrangement == Arrangement.REVERSE);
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
