package bigcount.format;

import bigcount.key.Syntax;
import java.util.List;

/** The values of a list, each a record of its own. */
record ListFormat() implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    return file.syntax() == Syntax.LIST;
  }

  @Override
  public Layout layout(FileStart file) {
    return HeaderFinder.layout(this, Dialect.of(file.spec.format().delimiter()), file);
  }

  @Override
  public Cutter newCutter(Layout layout) {
    return new ListCutter(layout.separator());
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return null;
  }
}
