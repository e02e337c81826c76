package bigcount.format;

import bigcount.key.Syntax;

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
}
