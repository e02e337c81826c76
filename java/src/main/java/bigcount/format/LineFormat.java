package bigcount.format;

import bigcount.key.Syntax;
import java.util.List;

/** Whole lines. */
record LineFormat() implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    return file.syntax() != Syntax.CSV && !file.wantsFields();
  }

  @Override
  public Layout layout(FileStart file) {
    return HeaderFinder.layout(this, Dialect.NONE, file);
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return null;
  }
}
