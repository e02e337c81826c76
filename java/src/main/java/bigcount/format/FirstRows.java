package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.key.KeySpec;
import bigcount.source.Head;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The first rows of a file as one format would read them, cut by the real cutters. */
final class FirstRows {
  /** Enough for any title and a fair sample, unless the rows are long. */
  private static final int USUAL_BYTES = 32 * Sizes.KB;

  private static final int USUAL_LINES = 200;

  final Dialect dialect;
  final Records records = new Records(new Totals(), new KeySpec.Tolerance(true, true));
  final Cutter cutter;
  private final Cells cells;
  private final int start;

  private FirstRows(Head head, int start, Dialect dialect, Cutter cutter) {
    this.start = start;
    this.dialect = dialect;
    this.cutter = cutter;
    int size = Math.min(head.size(), start + USUAL_BYTES);
    size = Search.count(head.bytes(), start, size, '\n') < USUAL_LINES ? head.size() : size;
    ByteBuilder block = new ByteBuilder(size - start + 1).add(head.bytes(), start, size);
    if (head.complete()
        && size == head.size()
        && block.size() > 0
        && block.array()[block.size() - 1] != '\n') {
      block.add('\n');
    }
    records.use(block);
    int end = cutter.wholeLength(records.bytes, block.size());
    cutter.scan(records.bytes, 0, end, records.totals);
    records.cut(cutter, 0, end, true);
    cells =
        cutter instanceof CellCutter separated
            ? new SeparatedCells(dialect, separated)
            : new BlankCells();
  }

  /** The rows of a file's body. */
  static FirstRows of(FileStart file, Layout layout) {
    return new FirstRows(
        file.head, layout.bodyStart(), layout.dialect(), layout.format().newCutter(layout));
  }

  static FirstRows betweenBlanks(FileStart file) {
    return new FirstRows(file.head, file.start, Dialect.NONE, new Cutter());
  }

  /** Finds out, too, whether the separator has a blank behind it. */
  static FirstRows separated(FileStart file, int separator, boolean quoted) {
    FirstRows padded = separated(file, separator, quoted, true);
    int row = file.names.isEmpty() ? -1 : HeaderFinder.rowWithNames(padded, file.names);
    for (int next = 0; row < 0 && next < padded.size(); next++) {
      row = padded.width(next) > 1 && !padded.isBlank(next) ? next : -1;
    }
    return row >= 0 && padded.isPadded(row) ? padded : separated(file, separator, quoted, false);
  }

  static FirstRows separated(FileStart file, int separator, boolean quoted, boolean padded) {
    Dialect dialect = Dialect.of(separator).withQuirks(padded, file.spec.format().escapes());
    return quoted
        ? new FirstRows(file.head, file.afterSeparatorHint(), dialect, new CsvCutter(dialect))
        : new FirstRows(file.head, file.start, dialect, new CellCutter(separator));
  }

  private boolean isPadded(int row) {
    Mask separators = ((CellCutter) cutter).separators;
    int end = records.to[row];
    for (int at = separators.next(records.from[row], end);
        at < end;
        at = separators.next(at + 1, end)) {
      if (records.bytes[at + 1] != ' ') {
        return false;
      }
    }
    return width(row) > 1 && dialect.separator() != ' ';
  }

  /** At most about {@link Batch#ROWS}. */
  int size() {
    return records.size;
  }

  /** Where a row starts in the file; {@link #size} gives the end of the last. */
  int startOf(int row) {
    return start + records.recordStart[row];
  }

  boolean isBlank(int row) {
    return records.isBlank(row, dialect.separator());
  }

  boolean hasDigit(int row) {
    for (int at = records.from[row]; at < records.to[row]; at++) {
      if (Ascii.isDigit(records.bytes[at])) {
        return true;
      }
    }
    return false;
  }

  /** The row as it stands, with its line end. */
  byte[] bytes(int row) {
    return Arrays.copyOfRange(
        records.bytes, records.recordStart[row], records.recordStart[row + 1]);
  }

  /** How many cells a row of separated cells has. */
  int width(int row) {
    return ((SeparatedCells) cells).width(records, row);
  }

  int filledWidth(int row) {
    return ((SeparatedCells) cells).filledWidth(records, row);
  }

  /** A cell without its outer blanks, or null if the row lacks it. */
  String cell(int row, int column) {
    if (column == Column.WHOLE_RECORD) {
      return text(records.from[row], records.to[row]);
    }
    return cells.locate(records, row, column) ? text(cells.from, cells.to) : null;
  }

  /** The row's first cells. */
  List<String> cells(int row, int most) {
    List<String> texts = new ArrayList<>();
    for (String text; texts.size() < most && (text = cell(row, texts.size() + 1)) != null; ) {
      texts.add(text);
    }
    return texts;
  }

  /**
   * Formats with no quoting have quotes round their names all the same, if spreadsheets or R wrote
   * them.
   */
  private String text(int from, int to) {
    String text = new String(records.bytes, from, to - from, StandardCharsets.UTF_8).strip();
    boolean quoted =
        !(cutter instanceof CsvCutter)
            && text.length() > 1
            && text.startsWith("\"")
            && text.endsWith("\"");
    return quoted ? text.substring(1, text.length() - 1) : text;
  }
}
