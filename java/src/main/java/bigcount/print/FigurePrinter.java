package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.engine.merge.MergeInput;
import java.util.ArrayList;
import java.util.List;

/** Prints a result that is all numbers: one row or a few, or as many for each group. */
public final class FigurePrinter {
  private static final Batch NO_GROUP = new Batch();

  /** Prints on one thread. */
  public final class Rows {
    private final RowPrinter printer = new RowPrinter(style);

    public void print(Batch group, List<String> figures, ByteBuilder text) {
      printer.printFigures(group, names, figures, text);
    }
  }

  private final PendingText out;
  private final RowStyle style;
  private final List<String> names;
  private boolean headerDue;

  /** CSV and tables have a header in any case, and JSON none. */
  public FigurePrinter(
      MergeInput input, Destination destination, List<String> names, boolean withHeader) {
    this.names = names;
    out = new PendingText(input, destination.open(input));
    style = destination.style(true, input.keys());
    headerDue = style.format().alwaysHasHeader() || withHeader && style.format() != Format.JSON;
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
      List<String> header = new ArrayList<>(style.keys().groups());
      header.addAll(names);
      style.appendNames(header, out.text);
      headerDue = false;
    }
    out.write(rows);
  }

  public void commit() {
    out.commit();
  }
}
