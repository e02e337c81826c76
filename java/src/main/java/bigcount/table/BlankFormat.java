package bigcount.table;

import bigcount.records.Column;
import bigcount.records.Cutter;
import bigcount.records.FieldFinder;
import bigcount.records.Preamble;
import bigcount.records.RecordFormat;
import java.util.List;

/** Fields between runs of blanks, as in awk. */
public record BlankFormat(Width width) implements RecordFormat {
  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new BlankFields(width, preamble.header(), columns);
  }

  @Override
  public int heldWidth() {
    return width.held() ? width.cells() : 0;
  }
}
