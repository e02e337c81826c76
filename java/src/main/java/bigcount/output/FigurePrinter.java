package bigcount.output;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import java.util.ArrayList;
import java.util.List;

/** Prints a result that is all numbers: one row or a few, or as many for each group. */
public final class FigurePrinter {
  public static final Batch NO_GROUP = new Batch();

  private final RowStyle style;
  private final RowPrinter printer;
  private final List<String> names;
  private boolean headerDue;

  /** CSV has a header in any case, and JSON none. */
  public FigurePrinter(RowStyle style, List<String> names, boolean withHeader) {
    this.style = style;
    this.names = names;
    printer = new RowPrinter(style);
    headerDue = style.format() == Format.CSV || withHeader && style.format() != Format.JSON;
  }

  public void print(Batch group, List<String> figures, ByteBuilder out) {
    if (headerDue) {
      List<String> header = new ArrayList<>(style.keys().fields().groups());
      header.addAll(names);
      style.appendNames(header, out);
      headerDue = false;
    }
    printer.printFigures(group, names, figures, out);
  }
}
