package bigcount.output;

import bigcount.base.Batch;
import bigcount.merge.MergeInput;
import java.util.ArrayList;
import java.util.List;

/** Prints a result that is all numbers: one row or a few, or as many for each group. */
public final class FigurePrinter {
  public static final Batch NO_GROUP = new Batch();
  public final PendingText out;
  private final RowStyle style;
  private final RowPrinter printer;
  private final List<String> names;
  private boolean headerDue;

  /** CSV has a header in any case, and JSON none. */
  public FigurePrinter(
      MergeInput input, Destination destination, List<String> names, boolean withHeader) {
    this.names = names;
    out = new PendingText(input, destination.open(input));
    style = destination.style(true, input.keys());
    printer = new RowPrinter(style);
    headerDue = style.format() == Format.CSV || withHeader && style.format() != Format.JSON;
  }

  public void print(Batch group, List<String> figures) {
    if (headerDue) {
      List<String> header = new ArrayList<>(style.keys().groups());
      header.addAll(names);
      style.appendNames(header, out.text);
      headerDue = false;
    }
    printer.printFigures(group, names, figures, out.text);
    out.writeIfDue();
  }
}
