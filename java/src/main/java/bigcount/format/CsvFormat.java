package bigcount.format;

import bigcount.base.Failure;
import bigcount.key.FormatOptions;
import bigcount.key.Syntax;
import java.util.List;

/** Cells that may be quoted, as in RFC 4180. */
record CsvFormat() implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    if (file.syntax() != Syntax.UNSTATED) {
      return file.syntax() == Syntax.CSV;
    }
    if (file.names.isEmpty()) {
      return file.hasExtension(".csv");
    }
    int separator = file.separator();
    if (separator == FormatOptions.NO_DELIMITER || file.hasExtension(".csv")) {
      return separator != FormatOptions.NO_DELIMITER;
    }
    if (separator == '\t') {
      return file.head.bytes()[file.start] == '"';
    }
    return separator == SeparatorFinder.ONE_COLUMN
        ? !file.hasExtension(".tsv")
        : SeparatorFinder.CANDIDATES.indexOf(separator) >= 0;
  }

  @Override
  public Layout layout(FileStart file) {
    refuseRowsEndedByReturns(file);
    HeaderFinder header = new HeaderFinder(file, FirstRows.separated(file, file.separator(), true));
    return header.layout(this, header.withWidth());
  }

  /** "CSV (Macintosh)" with a newline in some cell would pass for one long header. */
  private static void refuseRowsEndedByReturns(FileStart file) {
    byte[] bytes = file.head.bytes();
    boolean quoted = false;
    for (int at = file.afterSeparatorHint(); at + 1 < file.head.size() && bytes[at] != '\n'; at++) {
      quoted ^= bytes[at] == '"';
      boolean endsRow = bytes[at] == '\r' && bytes[at + 1] != '\n' && bytes[at + 1] != '\r';
      if (endsRow && !quoted && file.wantsFields()) {
        throw new Failure(
            file.name
                + " ends its rows with bare carriage returns; pass it through tr '\\r' '\\n'");
      }
    }
  }

  @Override
  public Cutter newCutter(Layout layout) {
    return new CsvCutter(layout.dialect());
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return new SeparatedFields(layout, cutter, columns);
  }

  @Override
  public boolean quotesLineEnds() {
    return true;
  }
}
