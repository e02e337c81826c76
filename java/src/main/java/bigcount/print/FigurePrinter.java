package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import java.util.List;

/** Prints a result that is all numbers: one row or a few, or as many for each group. */
public final class FigurePrinter {
  private static final Batch NO_GROUP = new Batch();

  /** Prints on one thread. */
  public final class Rows {
    private final TablePrinter printer = style.newPrinter();

    public void print(Batch group, List<String> figures, ByteBuilder text) {
      printer.startRow(group, 0, text);
      for (String figure : figures) {
        printer.startNumber().add(figure);
      }
      printer.endRow();
    }
  }

  private final PendingText out;
  private final TableStyle style;
  private boolean headerDue = true;

  /** CSV and tables have a header in any case, and JSON none. */
  public FigurePrinter(
      MergeInput input, Destination destination, List<String> names, boolean withHeader) {
    out = new PendingText(input, destination.open(input));
    style = destination.figureStyle(input.keys(), names, withHeader);
  }

  public Rows newRows() {
    return new Rows();
  }

  /** Prints a row that belongs to no group. */
  public void print(List<String> figures) {
    ByteBuilder text = new ByteBuilder(0);
    newRows().print(NO_GROUP, figures, text);
    write(text);
  }

  /** Takes printed rows, and empties the builder. */
  public void write(ByteBuilder rows) {
    if (headerDue && rows.size() > 0) {
      out.write(style.header());
      headerDue = false;
    }
    out.write(rows);
  }

  public void commit() {
    out.commit();
  }
}
