package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.format.ColumnNames;
import bigcount.format.Cutter;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.format.table.BlankCells;
import bigcount.format.table.CellCutter;
import bigcount.format.table.Cells;
import bigcount.format.table.Dialect;
import bigcount.format.table.QuotedCell;
import bigcount.format.table.SeparatedCells;
import bigcount.io.source.Head;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The first rows of an input as one dialect reads them, cut by the real cutters. */
final class FirstRows {
  private static final int MOST_COLUMNS = 20_000;
  private static final int ROWS_SAMPLED = 30;

  /** What the quotes in the rows show. */
  enum Quoting {
    /** There are none that only a program would have put around a cell. */
    UNSEEN,
    QUOTED,
    /** One opens a cell and is not closed at the cell's end, so they may be plain text. */
    BROKEN
  }

  /** Null if the cells lie between blanks. */
  final Dialect dialect;

  private final Head head;
  private final int start;
  private final Records records;
  private final Cells cells;

  /** Whether the rows end at a quote that nothing in the head closes. */
  private final boolean endsInsideQuotes;

  private Quoting quoting;

  FirstRows(Head head, int start, Dialect dialect) {
    this.head = head;
    this.start = start;
    this.dialect = dialect;
    Cutter cutter = dialect == null ? new Cutter() : dialect.newCutter();
    records = Records.sample(head, start, cutter);
    cells = dialect == null ? new BlankCells() : new SeparatedCells(dialect, (CellCutter) cutter);
    int sampled = records.block.size();
    endsInsideQuotes =
        size() < Batch.ROWS
            && start + sampled >= head.size()
            && Search.indexOf(records.bytes, records.recordStart[size()], sampled, '\n') < sampled;
  }

  boolean isBetweenBlanks() {
    return dialect == null;
  }

  int separator() {
    return dialect == null ? RecordFormat.NO_SEPARATOR : dialect.separator();
  }

  /** At most about {@link Batch#ROWS}. */
  int size() {
    return records.size;
  }

  /** Where a row starts in the input; {@link #size} gives the end of the last. */
  int startOf(int row) {
    return Math.min(head.size(), start + records.recordStart[row]);
  }

  /** How many lines of the input stand above a row. */
  int linesAbove(int row) {
    return Search.count(head.bytes(), 0, startOf(row), '\n');
  }

  boolean isBlank(int row) {
    return records.isBlank(row, separator());
  }

  /** The first row from one on that is not blank, or {@link #size}. */
  int nextFilled(int from) {
    int row = from;
    while (row < size() && isBlank(row)) {
      row++;
    }
    return row;
  }

  /** As {@link #nextFilled}, passing over what may be comments too. */
  int nextPlain(int from) {
    int row = nextFilled(from);
    while (row < size() && startsWithHash(row)) {
      row = nextFilled(row + 1);
    }
    return row;
  }

  boolean startsWithHash(int row) {
    return records.bytes[records.from[row]] == '#' || Cells.startsWithHashWord(records, row);
  }

  /** For a row above the data. */
  boolean isComment(int row, int tableWidth) {
    return Cells.startsWithHashWord(records, row)
        || cells.isNarrowComment(records, row, tableWidth);
  }

  boolean hasDigit(int row) {
    for (int at = records.from[row]; at < records.to[row]; at++) {
      if (Ascii.isDigit(records.bytes[at])) {
        return true;
      }
    }
    return false;
  }

  int width(int row) {
    return cells.width(records, row);
  }

  /** The number of the last cell that holds more than blanks. */
  int filledWidth(int row) {
    return cells.filledWidth(records, row);
  }

  /** Whether the row has several cells, and a blank behind each separator. */
  boolean isPadded(int row) {
    return cells instanceof SeparatedCells separated && separated.isPadded(records, row);
  }

  /** Whether the rows from one on are padded. An editor may have trimmed an empty last cell. */
  boolean staysPadded(int first) {
    for (int row = first; row < size(); row = nextPlain(row + 1)) {
      if (!isPadded(row) && width(row) > 1 && filledWidth(row) == width(row)) {
        return false;
      }
    }
    return true;
  }

  /** A cell as a reader would give it, or null if the row lacks it. */
  String value(int row, int column) {

    return cells.locate(records, row, column) ? text(cells.from, cells.to) : null;
  }

  String line(int row) {
    return text(records.from[row], records.to[row]);
  }

  private String text(int from, int to) {
    return new String(records.bytes, from, to - from, StandardCharsets.UTF_8);
  }

  /**
   * A cell without its outer blanks; empty if the row lacks it. Where quotes are not read,
   * spreadsheets and R write them around names all the same, so they go too.
   */
  String cell(int row, int column) {
    return unquoted(row < size() ? value(row, column) : null);
  }

  String unquoted(String value) {
    String text = value == null ? "" : value.strip();
    boolean unread = dialect == null || !dialect.quoted();
    boolean quoted = unread && text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? text.substring(1, text.length() - 1) : text;
  }

  List<String> cells(int row) {
    List<String> texts = new ArrayList<>();
    for (int width = Math.min(width(row), MOST_COLUMNS); texts.size() < width; ) {
      texts.add(cell(row, texts.size() + 1));
    }
    return texts;
  }

  /** NumPy and gnuplot start the header with a # that stands above no column. */
  ColumnNames names(int row) {
    List<String> names = cells(row);
    int below = nextPlain(row + 1);
    boolean hashed = isBetweenBlanks() && names.size() > 1 && names.get(0).equals("#");
    boolean alone = hashed && (below == size() || width(below) != names.size());
    return new ColumnNames(names.subList(alone ? 1 : 0, names.size()));
  }

  /** Whether the rows below one hold numbers or times in a column, and no text. */
  boolean hasValuesBelow(int top, int column) {
    boolean values = false;
    for (int row = top + 1; row < Math.min(size(), top + ROWS_SAMPLED); row++) {
      CellKind kind = CellKind.of(cell(row, column));
      values |= kind.isNumberOrTime();
      if (kind == CellKind.TEXT || kind == CellKind.ADDRESS) {
        boolean note = startsWithHash(row) || values && filledWidth(row) == 1 && width(top) > 1;
        // Where exports were joined, the header comes again, and so does a row above it.
        boolean again =
            line(row).equalsIgnoreCase(line(top)) || top > 0 && line(row).equals(line(top - 1));
        if (!note && !again) {
          return false;
        }
      }
    }
    return values;
  }

  /** Whether a quote closes in the middle of a cell, so that the row's cells mean nothing. */
  boolean isMalformed(int row) {
    return cells instanceof SeparatedCells separated && separated.hasTextAfterQuote(records, row);
  }

  boolean hasCellOfSeveralLines() {
    return size() > 0 && linesAbove(size()) - linesAbove(0) > size();
  }

  /** The dialect must read quotes. */
  Quoting quoting() {
    quoting = quoting == null ? findQuoting((SeparatedCells) cells) : quoting;
    return quoting;
  }

  private Quoting findQuoting(SeparatedCells separated) {
    // A cell may be longer than the head, but between tabs a stray quote is likelier.
    boolean longCell = endsInsideQuotes && !head.complete() && separator() != '\t';
    boolean broken = endsInsideQuotes && !longCell;
    boolean shown = longCell;
    int quotedCells = 0;
    for (int row = 0; row < size(); row++) {
      if (!Cells.holds(records, row, '"')) {
        continue;
      }
      int inRow = 0;
      for (int column = 1; separated.locateAsWritten(records, row, column); column++) {
        if (records.bytes[cells.from] == '"') {
          inRow++;
          shown |= QuotedCell.showsQuoting(records.bytes, cells.from, cells.to, separator());
        }
      }
      if (isMalformed(row)) {
        broken = true;
      } else if (inRow > 1 && inRow == width(row)) {
        return Quoting.QUOTED;
      }
      quotedCells += inRow;
    }
    boolean inEveryRow = quotedCells > 0 && quotedCells >= size() - 1;
    return broken ? Quoting.BROKEN : shown || inEveryRow ? Quoting.QUOTED : Quoting.UNSEEN;
  }
}
