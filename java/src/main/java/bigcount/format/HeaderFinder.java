package bigcount.format;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.key.MissingValue;
import bigcount.key.Syntax;
import bigcount.source.Head;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the titles, the header and the wanted columns of a file whose rows are made of cells. */
final class HeaderFinder {
  private static final int MOST_COLUMNS = 20_000;
  private static final int MOST_TITLE_ROWS = 100;
  private static final int MOST_NAMES_SHOWN = 30;
  private static final int NO_HEADER = -1;

  private final FileStart file;
  private final FirstRows rows;
  private final boolean guesses;
  private final int headerRow;

  HeaderFinder(FileStart file, FirstRows rows) {
    this.file = file;
    this.rows = rows;
    guesses = file.names.isEmpty() && !file.spec.header();
    headerRow = guesses ? guessedHeader() : requiredHeader();
  }

  /** For rows of words, which are held to a width only if a field is named. */
  static Layout layout(RecordFormat format, Dialect dialect, FileStart file) {
    boolean mayHaveHeader =
        !file.names.isEmpty() || file.spec.header() || numberColumn(file) != null;
    if (!mayHaveHeader) {
      return file.layout(format, dialect, columns(file, List.of()), file.start, 0);
    }
    HeaderFinder header = new HeaderFinder(file, FirstRows.betweenBlanks(file));
    int width =
        file.names.isEmpty() || header.headerRow == NO_HEADER
            ? Dialect.ANY_WIDTH
            : header.names().size();
    return header.layout(format, dialect.withWidth(width, width));
  }

  /** NumPy and gnuplot start the header with a # that stands above no column. */
  private List<String> names() {
    List<String> names = rows.cells(headerRow, MOST_COLUMNS);
    boolean comment =
        !(rows.cutter instanceof CellCutter)
            && names.get(0).equals("#")
            && headerRow + 1 < rows.size()
            && rows.cells(headerRow + 1, MOST_COLUMNS).size() < names.size();
    return comment ? names.subList(1, names.size()) : names;
  }

  Layout layout(RecordFormat format, Dialect dialect) {
    int body = headerRow + 1;
    List<String> names = headerRow == NO_HEADER || !file.wantsFields() ? List.of() : names();
    if (!file.names.isEmpty() && !names.isEmpty() && mayHaveRowNames(dialect, names.size())) {
      String problem = file.name + " has one field more in its rows than names in its header";
      throw new Failure(problem + ", so the names may be shifted; use --header and a field number");
    }
    return new Layout(
        format,
        dialect,
        columns(file, names),
        Arrays.copyOf(file.head.bytes(), Math.min(file.head.size(), rows.startOf(body))),
        body + (rows.startOf(0) > file.start ? 1 : 0),
        headerRow == NO_HEADER ? new byte[0] : rows.bytes(headerRow),
        guesses && headerRow != NO_HEADER);
  }

  /**
   * The dialect of separated cells, with the width that its rows are held to: the header's, unless
   * nearly every row is wider; or, with no header, that of most rows.
   */
  Dialect withWidth() {
    Map<Integer, Integer> rowsByWidth = new HashMap<>();
    int sampled = 0;
    int usual = 0;
    for (int row = headerRow + 1; row < rows.size(); row++) {
      if (!rows.isBlank(row)) {
        int width = rows.width(row);
        rowsByWidth.put(width, rowsByWidth.getOrDefault(width, 0) + 1);
        usual = rowsByWidth.get(width) > rowsByWidth.getOrDefault(usual, 0) ? width : usual;
        sampled++;
      }
    }
    int agreeing = rowsByWidth.getOrDefault(usual, 0);
    // A guessed header may be a mere title.
    boolean named = headerRow != NO_HEADER && (!file.names.isEmpty() || rows.width(headerRow) > 1);
    if (!named && 2 * agreeing <= sampled) {
      return rows.dialect;
    }
    int width =
        named ? Math.max(rows.width(headerRow), 10 * agreeing >= 9 * sampled ? usual : 0) : usual;
    int filled = 0;
    for (int row = headerRow + 1; row < rows.size(); row++) {
      filled = rows.width(row) <= width ? Math.max(filled, rows.filledWidth(row)) : filled;
    }
    filled = filled == 0 ? width : filled;
    return rows.dialect.withWidth(width, filled);
  }

  /** The first field that is read as a number, or null. */
  private static String numberColumn(FileStart file) {
    for (String field : file.spec.fields()) {
      if (file.syntax() != Syntax.TABLE && file.spec.countsAsNumber(field)) {
        return field;
      }
    }
    return null;
  }

  /**
   * Above numbers, the last of the rows with no digit that has a word for the number. NA is data.
   */
  private int guessedHeader() {
    String field = numberColumn(file);
    int header = NO_HEADER;
    for (int row = 0;
        field != null && row < Math.min(rows.size(), MOST_TITLE_ROWS) && !rows.hasDigit(row);
        row++) {
      String cell = rows.cell(row, Column.numbered(field).number());
      if (cell != null && !cell.isEmpty()) {
        if (MissingValue.isMark(cell) || isInfinity(cell)) {
          break;
        }
        header = row;
      }
    }
    return header;
  }

  private static boolean isInfinity(String cell) {
    String word = cell.substring(cell.startsWith("-") || cell.startsWith("+") ? 1 : 0);
    return word.equalsIgnoreCase("inf") || word.equalsIgnoreCase("infinity");
  }

  /**
   * R's write.table starts each row with a name of its own, and leaves that column out of the
   * header, which shifts every name. It quotes the header, or else is used with tabs.
   */
  private boolean mayHaveRowNames(Dialect dialect, int named) {
    int body = headerRow + 1;
    if (body < rows.size() && rows.bytes(headerRow)[0] == '"') {
      List<String> first = rows.cells(body, MOST_COLUMNS);
      return first.size() == named + 1 && !first.get(named).isEmpty();
    }
    boolean fits =
        dialect.separator() == '\t' && dialect.filledWidth() == rows.width(headerRow) + 1;
    Set<String> rowNames = new HashSet<>();
    for (int row = body; fits && row < rows.size(); row++) {
      fits = rows.isBlank(row) || rowNames.add(rows.cell(row, 1));
    }
    return fits;
  }

  /** A file with no rows has none. */
  private int requiredHeader() {
    int named = rowWithNames(rows, file.names);
    if (named >= 0) {
      return named;
    }
    List<String> widest = List.of();
    for (int row = 0; row < Math.min(rows.size(), 10); row++) {
      List<String> cells = rows.isBlank(row) ? List.of() : rows.cells(row, MOST_COLUMNS);
      widest = cells.size() > widest.size() ? cells : widest;
    }
    if (!widest.isEmpty()) {
      throw noSuchColumn(widest);
    }
    if (!file.head.complete() || rows.startOf(rows.size()) < file.head.size()) {
      throw new Failure(
          file.name
              + ": no header row ends within the first "
              + Sizes.describe(Head.SIZE)
              + "; look for an unclosed quote");
    }
    return NO_HEADER;
  }

  /** The first row that is not blank and holds all the names, or -1. */
  static int rowWithNames(FirstRows rows, List<String> names) {
    for (int row = 0; row < Math.min(rows.size(), MOST_TITLE_ROWS); row++) {
      boolean holdsAll = !rows.isBlank(row);
      List<String> cells = names.isEmpty() ? List.of() : rows.cells(row, MOST_COLUMNS);
      for (String wanted : names) {
        holdsAll &= isAmong(cells, wanted);
      }
      if (holdsAll) {
        return row;
      }
    }
    return -1;
  }

  private static boolean isAmong(List<String> cells, String field) {
    return place(cells, field) >= 0 || place(cells, TimePart.strip(field)) >= 0;
  }

  private Failure noSuchColumn(List<String> known) {
    List<String> unknown = new ArrayList<>(file.names);
    unknown.removeIf(wanted -> isAmong(known, wanted));
    String shown = String.join(", ", known.subList(0, Math.min(known.size(), MOST_NAMES_SHOWN)));
    shown = shown.length() > 500 ? shown.substring(0, 500) + "..." : shown;
    String problem = file.name + " has no column '" + String.join("', '", unknown) + "'";
    return new Failure(problem + "; its columns are: " + shown + advice(known));
  }

  private String advice(List<String> known) {
    if (String.join("", known).indexOf('\uFFFD') >= 0) {
      return " (the header is not UTF-8; name its character set with --encoding, as in --encoding windows-1252)";
    }
    if (rows.cutter instanceof CsvCutter && String.join("", known).matches("(?s).*[,<>=~].*")) {
      return " (a name that holds a comma or an operator goes by its number, with --header)";
    }
    if (!(rows.cutter instanceof CellCutter)) {
      return " (for a web server's log add --log, and for another separator -d)";
    }
    boolean misread = known.size() == 1 || known.get(0).startsWith("\"");
    return !(rows.cutter instanceof CsvCutter) && misread
        ? " (for quotes or another separator, use --csv)"
        : "";
  }

  /** An exact spelling wins over one that differs in letter case. */
  static int place(List<String> cells, String wanted) {
    int exact = cells.indexOf(wanted);
    for (int index = 0; exact < 0 && index < cells.size(); index++) {
      if (cells.get(index).equalsIgnoreCase(wanted)) {
        return index;
      }
    }
    return exact;
  }

  private static List<Column> columns(FileStart file, List<String> names) {
    List<Column> columns = new ArrayList<>();
    for (String field : file.spec.fields()) {
      columns.add(
          Column.isNumbered(field)
              ? numberedColumn(field, names)
              : namedColumn(file, field, names));
    }
    return columns;
  }

  private static Column numberedColumn(String field, List<String> names) {
    Column column = Column.numbered(field);
    int index = column.number() < 0 ? names.size() + column.number() : column.number() - 1;
    boolean named = index >= 0 && index < names.size() && column.part() == TimePart.NONE;
    return named ? new Column(names.get(index), column.number(), TimePart.NONE) : column;
  }

  /** A column whose name really ends like a part of a time wins. */
  static Column namedColumn(FileStart file, String field, List<String> names) {
    boolean whole = place(names, field) >= 0;
    int first = place(names, whole ? field : TimePart.strip(field));
    int last = first < 0 ? first : names.lastIndexOf(names.get(first));
    if (last != first) {
      String advice = "choose one with --header and -f " + (first + 1) + " or -f " + (last + 1);
      throw new Failure(file.name + " has two columns named '" + field + "'; " + advice);
    }
    return new Column(field, Math.max(first, 0) + 1, whole ? TimePart.NONE : TimePart.of(field));
  }
}
