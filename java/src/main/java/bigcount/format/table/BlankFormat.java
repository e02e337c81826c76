package bigcount.format.table;

import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Width;
import java.util.List;

/** Fields between runs of blanks, as in awk. */
public record BlankFormat(Width width) implements RecordFormat {
  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new BlankFields(width, preamble.header(), columns);
  }
}
