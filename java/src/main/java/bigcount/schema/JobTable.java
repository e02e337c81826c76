package bigcount.schema;

import bigcount.format.ColumnNames;
import bigcount.format.RecordFormat;
import java.util.List;

/**
 * The table that a job's first inputs show. It speaks for an input that is too short to show one
 * itself, so that it does not matter how the rows are divided among files.
 *
 * @param declared whether a name or an option says that it is a table
 * @param header empty unless some input surely has one
 * @param startsWithData whether the first input of this table surely has no header
 * @param hasPlainQuotes whether some input's quotes cannot be those of cells
 */
public record JobTable(
    int separator,
    int width,
    boolean declared,
    boolean quoted,
    boolean hasPlainQuotes,
    ColumnNames header,
    boolean startsWithData) {
  /** Null if no input is a table. */
  public static JobTable of(List<InputStart> inputs) {
    JobTable job = null;
    for (InputStart input : inputs) {
      Table table = input.place.isAmongOthers() ? tableOf(input) : null;
      if (table != null && (job == null || job.fits(table))) {
        job = (job == null ? startingWith(table) : job).with(input, table);
      }
    }
    return job;
  }

  private static Table tableOf(InputStart input) {
    Form form = input.form;
    if (!form.syntax().mayBeTable() || form.syntax() == Syntax.BLANKS) {
      return null;
    }
    int separator = form.syntax() == Syntax.TSV ? '\t' : form.separator();
    if (separator != RecordFormat.NO_SEPARATOR) {
      Table table = input.table(separator);
      return table.isEvident() || input.isDeclaredTable() && table.isPossible() ? table : null;
    }
    boolean declared =
        input.isDeclaredTable() && !input.tables().isEmpty() && input.tables().get(0).isPossible();
    return declared ? input.tables().get(0) : input.evidentTable();
  }

  private static JobTable startingWith(Table table) {
    HeaderRows found = table.headers();
    List<Integer> undecided = found.undecided();
    boolean data =
        !table.hasSureHeader()
            && (undecided.isEmpty() || found.comesAgain(undecided.get(undecided.size() - 1)));
    return new JobTable(
        table.separator(), table.widths.usual(), false, false, false, ColumnNames.NONE, data);
  }

  private JobTable with(InputStart input, Table table) {
    FirstRows.Quoting quoting = input.table(separator, true).rows.quoting();
    return new JobTable(
        separator,
        width,
        declared || input.isDeclaredTable(),
        quoted || quoting == FirstRows.Quoting.QUOTED,
        hasPlainQuotes || quoting == FirstRows.Quoting.BROKEN,
        header.names().isEmpty() && table.hasSureHeader()
            ? table.rows.names(table.headers().sure)
            : header,
        startsWithData);
  }

  boolean fits(Table table) {
    return table.separator() == separator
        && table.widths.usual() == width
        && table.widths.belowTitles().mostAgree();
  }
}
