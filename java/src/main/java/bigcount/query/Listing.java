package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.merge.Join;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.output.Chart;
import bigcount.output.Destination;
import bigcount.output.Output;
import bigcount.output.RowStyle;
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
  public Need need() {
    return arrangement == Arrangement.NONE ? Need.COUNTS : Need.ORDERED_COUNTS;
  }

  @Override
  public void check() {
    destination.check();
  }

  @Override
  public Result answer(Evidence evidence) {
    RowStyle style = destination.style(rows == Rows.COUNTS, evidence.keys());
    Summary whole = destination.chart() ? Summary.of(evidence) : null;
    if (whole != null) {
      style = style.withChart(new Chart(whole.total, whole.highest));
    }
    Output output = destination.open(evidence.scratch());
    Summary shown;
    if (arrangement == Arrangement.COUNT) {
      shown = ByCount.print(evidence, new ByCount.Choice(range, Cutoff.none()), style, output);
    } else {
      Order order =
          arrangement == Arrangement.NONE
              ? Order.ANY
              : Order.ofKeys(evidence.keys().numeric(), arrangement == Arrangement.REVERSE);
      shown = InTurn.print(evidence, order, range, rows == Rows.REPEATS, style, output);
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
  public long reduce(Evidence evidence, List<Partition> share, Bench bench) {
    Recount.run(evidence, share, destination.chart() ? CountRange.ANY : range, bench);
    return 0;
  }
}
