package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.OutputOrder;
import bigcount.engine.merge.RowSink;
import bigcount.io.output.Output;
import bigcount.print.ChangeChart;
import bigcount.print.ChangePrinter;
import bigcount.print.Destination;
import bigcount.print.RowStyle;
import bigcount.value.key.Tuple;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Prints keys by how much their weights differ between two sides, in bounded memory. A first merge
 * finds both weights of each key, and a second sorts the rows that a {@link ChangeRanker} makes of
 * them.
 *
 * @param limit how many rows are wanted
 */
public record Changes(long limit, Destination destination) {
  /** Takes a row whose key is the user's, and whose columns are its two weights. */
  private interface Visitor {
    void visit(Batch rows, int row, ByteBuilder out);
  }

  /** The sink for one thread of the first merge. */
  public RowSink ranker(MergeInput input, KeySink counter) {
    return new ChangeRanker(input, limit, destination.chart(), counter);
  }

  /** Prints what the rankers wrote. */
  public void print(MergeInput ranked) {
    Output output = destination.open(ranked);
    if (!output.isStaged()) {
      ranked.merge().verify();
    }
    RowStyle style = destination.style(true, ranked.keys());
    ChangeChart chart = destination.chart() ? new ChangeChart() : null;
    if (chart != null) {
      scan(
          ranked,
          new ByteBuilder(0),
          output,
          chart,
          () -> (rows, row, out) -> chart.fit(rows, row));
      chart.finishFitting();
    }

    ByteBuilder text = new ByteBuilder(0);
    ChangePrinter.appendHeader(style, text);
    scan(ranked, text, output, null, () -> new ChangePrinter(style, chart)::print);
    if (chart != null) {
      chart.appendOthers(text);
      output.drain(text);
    }
    output.commit();
  }

  /** Shows each thread's visitor some of the first rows. A chart that is given gets the totals. */
  private void scan(
      MergeInput ranked,
      ByteBuilder header,
      Output output,
      ChangeChart chart,
      Supplier<Visitor> visitors) {
    // Rows can be counted or measured only one after the other.
    AtomicLong left = limit < Long.MAX_VALUE || chart != null ? new AtomicLong(limit) : null;
    OrderedPrinter.run(
        ranked,
        Order.BYTES,
        header,
        output,
        outlet -> new Scan(outlet, left, chart, visitors.get()));
  }

  private static final class Scan extends OrderedPrinter {
    private final OutputOrder outputOrder;

    /** How many rows are still wanted; null if all are, in any order of visits. */
    private final AtomicLong left;

    private final ChangeChart chart;
    private final Visitor visitor;

    Scan(Outlet outlet, AtomicLong left, ChangeChart chart, Visitor visitor) {
      super(outlet);
      outputOrder = outlet.outputOrder();
      this.left = left;
      this.chart = chart;
      this.visitor = visitor;
    }

    @Override
    public void accept(Batch batch) {
      if (left != null) {
        outputOrder.await();
      }
      for (int row = 0; row < batch.size; row++) {
        if (batch.bytes[batch.from[row]] == ChangeRanker.TOTALS) {
          if (chart != null) {
            chart.takeTotals(batch, row);
          }
        } else if (left != null && left.getAndDecrement() <= 0) {
          stopAll();
        } else {
          batch.from[row] = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], 1);
          visitor.visit(batch, row, buffer);
          writeIfDue();
        }
      }
    }
  }
}
