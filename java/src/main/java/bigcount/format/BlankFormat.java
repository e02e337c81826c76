package bigcount.format;

import java.util.List;

/** Fields between runs of blanks, as in awk. */
record BlankFormat() implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    return true;
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return new BlankFields(layout, columns);
  }
}
