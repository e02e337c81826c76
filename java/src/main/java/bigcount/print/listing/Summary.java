package bigcount.print.listing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.RowSink;
import bigcount.io.output.Output;
import bigcount.print.Chart;
import bigcount.print.Destination;
import bigcount.print.RowStyle;
import bigcount.value.key.KeyShape;
import java.math.BigDecimal;

/** The totals of merged rows. */
public final class Summary implements RowSink {
  public long keys;
  public long total;
  public long highest;

  /** How many keys have the highest count. */
  public long ties;

  public static Summary of(MergeInput mergeInput) {
    Summary whole = new Summary();
    for (Summary part : mergeInput.run(Order.ANY, outputOrder -> new Summary())) {
      whole.add(part);
    }
    return whole;
  }

  @Override
  public void accept(Batch batch) {
    long sum = 0;
    for (int row = 0; row < batch.size; row++) {
      sum += batch.count[row];
      if (batch.count[row] >= highest) {
        note(batch.count[row], 1);
      }
    }
    keys += batch.size;
    total += sum;
  }

  @Override
  public boolean wantsSingles() {
    return false;
  }

  @Override
  public void omitSingles(long count) {
    keys += count;
    total += count;
    if (count > 0 && highest <= 1) {
      note(1, count);
    }
  }

  private void note(long count, long times) {
    ties = count == highest ? ties + times : times;
    highest = count;
  }

  void add(Summary other) {
    keys += other.keys;
    total += other.total;
    if (other.highest >= highest) {
      note(other.highest, other.ties);
    }
  }

  /** With a chart of these rows, if the user wants one. */
  public RowStyle style(Destination destination, boolean withCounts, KeyShape shape) {
    RowStyle style = destination.style(withCounts, shape);
    return destination.chart() ? style.withChart(new Chart(total, highest)) : style;
  }

  /**
   * Closes any chart of these rows with its row for the keys not shown, and publishes the output.
   */
  public void finish(RowStyle style, Summary shown, Output output) {
    if (style.chart() != null) {
      ByteBuilder last = new ByteBuilder(0);
      style.chart().appendOthers(keys - shown.keys, BigDecimal.valueOf(total - shown.total), last);
      output.drain(last);
    }
    output.commit();
  }
}
