package bigcount.schema;

import bigcount.format.ColumnNames;
import bigcount.schema.FirstRows.Quoting;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The table that a job's first inputs show. It speaks for an input that is too short to show one
 * itself, so that it does not matter how the rows are divided among files.
 *
 * @param declared whether a name or an option says that it is a table
 * @param header empty unless some input surely has one
 * @param startsWithData whether the first input of this table surely has no header
 * @param quoted whether some input shows quoted cells, and none has quotes that cannot be such
 */
public record JobTable(
    int separator,
    int width,
    boolean declared,
    boolean quoted,
    ColumnNames header,
    boolean startsWithData) {
  /** Null if no input is a table. */
  public static JobTable of(List<InputStart> inputs) {
    Table first = null;
    boolean declared = false;
    Set<Quoting> quoting = new HashSet<>();
    ColumnNames header = ColumnNames.NONE;
    for (InputStart input : inputs) {
      Table table = input.place.isAmongOthers() ? tableOf(input) : null;
      if (table != null && (first == null || table.has(first.separator(), first.widths.usual()))) {
        first = first == null ? table : first;
        declared |= input.isDeclaredTable();
        quoting.add(input.table(table.separator(), true).rows.quoting());
        if (header.names().isEmpty() && table.hasSureHeader()) {
          header = table.rows.names(table.headers().sure);
        }
      }
    }
    if (first == null) {
      return null;
    }
    boolean quoted = quoting.contains(Quoting.QUOTED) && !quoting.contains(Quoting.BROKEN);
    HeaderRows found = first.headers();
    boolean data =
        !first.hasSureHeader() && found.lastUnlessData(found.undecided) == HeaderRows.NONE;
    return new JobTable(first.separator(), first.widths.usual(), declared, quoted, header, data);
  }

  private static Table tableOf(InputStart input) {
    Form form = input.form;
    if (!form.syntax().mayBeTable() || form.syntax() == Syntax.BLANKS) {
      return null;
    }
    if (form.hasSeparator()) {
      Table table = input.table(form.separator());
      return table.isEvident() || input.isDeclaredTable() && table.isPossible() ? table : null;
    }
    boolean declared =
        input.isDeclaredTable() && !input.tables().isEmpty() && input.tables().get(0).isPossible();
    return declared ? input.tables().get(0) : input.evidentTable();
  }

  boolean fits(Table table) {
    return table.has(separator, width);
  }
}
