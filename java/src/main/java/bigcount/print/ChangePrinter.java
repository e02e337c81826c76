package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import java.math.BigDecimal;
import java.util.List;

/** Prints compare's rows on one thread. A row's two columns are its key's weights in A and in B. */
public final class ChangePrinter {
  private static final List<String> NAMES = List.of("change", "a", "b");

  private final RowStyle style;
  private final RowPrinter printer;

  /** Null for none. */
  private final ChangeChart chart;

  private final ByteBuilder figures = new ByteBuilder(0);
  private final ByteBuilder line = new ByteBuilder(0);

  public ChangePrinter(RowStyle style, ChangeChart chart) {
    this.style = style;
    this.chart = chart;
    printer = new RowPrinter(style);
  }

  /** B less A, or {@link ExactSum#WIDE} if that does not fit. */
  public static long packedChange(Batch rows, int row) {
    if (rows.columns[0].isWide(row) || rows.columns[1].isWide(row)) {
      return ExactSum.WIDE;
    }
    long lessA = ExactSum.times(rows.columns[0].values[row], -1);
    return lessA == ExactSum.WIDE ? lessA : ExactSum.add(rows.columns[1].values[row], lessA);
  }

  public static BigDecimal change(Batch rows, int row) {
    return rows.columns[1].decimal(row).subtract(rows.columns[0].decimal(row));
  }

  public static void appendHeader(RowStyle style, ByteBuilder out) {
    if (style.format() == Format.CSV) {
      out.add(String.join(",", NAMES)).add(',');
      new RowStyle(Format.CSV, false, style.keys(), style.terminal(), null).appendHeader(out);
    }
  }

  public void print(Batch rows, int row, ByteBuilder out) {
    figures.resize(0);
    if (chart != null) {
      line.resize(0);
      printer.print(rows, row, figures, line);
      // The key lies between the tab behind the figures, of which there are none, and the newline.
      figures.add(line.array(), 1, line.size() - 1);
      chart.appendRow(rows, row, figures, style.terminal(), out);
    } else if (style.format() == Format.JSON) {
      printer.appendJson(rows, row, figures.add("{\"key\":"));
      for (int index = 0; index < NAMES.size(); index++) {
        appendFigure(rows, row, index, figures.add(",\"").add(NAMES.get(index)).add("\":"));
      }
      style.appendLine(figures.add('}'), out);
    } else {
      appendFigure(rows, row, 0, figures);
      appendFigure(rows, row, 1, figures.add(style.separator()));
      appendFigure(rows, row, 2, figures.add(style.separator()));
      printer.print(rows, row, figures, out);
    }
  }

  /** The index is a place among the {@link #NAMES}. */
  private static void appendFigure(Batch rows, int row, int index, ByteBuilder out) {
    long packed = index == 0 ? packedChange(rows, row) : rows.columns[index - 1].values[row];
    if (ExactSum.places(packed) == 0) {
      out.addInteger(ExactSum.digits(packed));
    } else {
      out.add(
          Decimals.plain(index == 0 ? change(rows, row) : rows.columns[index - 1].decimal(row)));
    }
  }
}
