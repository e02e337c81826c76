package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.List;

/**
 * The columns of a result, and how its rows look. A row is the fields of a group, some named cells,
 * and the fields of a key; any of the three may be absent. A {@link Destination} makes the style,
 * and each thread prints in it with a {@link TablePrinter} of its own.
 *
 * @param shape of the stored keys that rows start with; null if rows are only cells
 * @param withKeys whether a stored key's own fields are shown, and not just its group
 * @param escaped whether text may hold line ends, so that its backslashes are escaped too
 * @param headed whether the rows have a header even in TSV
 */
public record TableStyle(
    Format format,
    boolean terminal,
    KeyShape shape,
    boolean withKeys,
    List<String> cells,
    boolean escaped,
    boolean headed) {

  /** What CSV and JSON call the number beside a key. */
  public static String weightName(KeyShape shape) {
    return shape.isSummed() ? "sum" : "count";
  }

  public TablePrinter newPrinter() {
    return new TablePrinter(this);
  }

  /** The line above the rows, or nothing if they have none in this format. */
  public ByteBuilder header() {
    ByteBuilder line = new ByteBuilder(0);
    if (format == Format.JSON || !headed && format != Format.CSV && format != Format.TABLE) {
      return line;
    }
    // Names may come from a file's header, so they are no safer than keys.
    TablePrinter row =
        new TableStyle(format, terminal, null, false, cells, true, true).newPrinter();
    row.startRow(line);
    for (String name : columns()) {
      row.addText(new ByteBuilder(0).add(name));
    }
    row.endRow();
    return line;
  }

  private List<String> columns() {
    List<String> names = new ArrayList<>(shape == null ? List.of() : shape.groups());
    names.addAll(cells);
    for (String key : withKeys ? shape.keys() : List.<String>of()) {
      names.add(shape.fieldCount() == 1 || key.equals(KeyShape.WHOLE_RECORD) ? "key" : key);
    }
    return names;
  }
}
