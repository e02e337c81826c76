package bigcount.format.table;

import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Width;
import java.util.List;

/**
 * CSV and TSV, and cells between the bytes that -d names.
 *
 * @param doubtsQuotes whether it was only presumed that no cell is quoted, so that one must stop
 *     the run
 */
public record SeparatedFormat(Dialect dialect, Width width, boolean doubtsQuotes)
    implements RecordFormat {
  @Override
  public Cutter newCutter() {
    return dialect.newCutter();
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new SeparatedFields(this, preamble, (CellCutter) cutter, columns);
  }

  @Override
  public int separator() {
    return dialect.separator();
  }

  @Override
  public boolean quotesLineEnds() {
    return dialect.quoted();
  }
}
