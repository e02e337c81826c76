package bigcount.format;

import bigcount.key.FormatOptions;
import bigcount.key.Syntax;
import java.util.List;

/** Cells between tabs, or between the bytes that -d names, with no quoting. */
record DelimitedFormat() implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    if (file.syntax() == Syntax.TSV || file.spec.format().hasDelimiter()) {
      return true;
    }
    return file.names.isEmpty()
        ? file.hasExtension(".tsv")
        : file.separator() != FormatOptions.NO_DELIMITER;
  }

  @Override
  public Layout layout(FileStart file) {
    int separator = file.spec.format().hasDelimiter() ? file.spec.format().delimiter() : '\t';
    if (file.spec.format().hasDelimiter() && file.names.isEmpty() && !file.spec.header()) {
      // As with cut, any lines will do.
      return new HeaderFinder(file, FirstRows.separated(file, separator, false, false))
          .layout(this, Dialect.of(separator));
    }
    HeaderFinder header = new HeaderFinder(file, FirstRows.separated(file, separator, false));
    return header.layout(this, header.withWidth());
  }

  @Override
  public Cutter newCutter(Layout layout) {
    return new CellCutter(layout.separator());
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return new SeparatedFields(layout, cutter, columns);
  }
}
