package bigcount.format;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.key.KeySpec;
import bigcount.source.Head;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Works out a file's {@link Layout}: its separator, its columns, and where its data starts. */
public final class LayoutFinder {
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";
  private static final String SEPARATOR_HINT = "sep=";
  private static final int MOST_COLUMNS = 20_000;
  private static final int MOST_TITLE_ROWS = 100;
  private static final int MOST_NAMES_SHOWN = 30;

  private final KeySpec spec;
  private final String name;
  private final Head head;
  private final Dialect dialect;
  private final List<String> wantedNames = new ArrayList<>();
  private int start;
  private int hintRows;

  private LayoutFinder(KeySpec spec, String name, Head head) {
    this.spec = spec;
    this.name = name;
    this.head = head;
    dialect = Dialect.of(spec.selection(), name);
    start = head.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    for (String field : spec.selection().fields()) {
      if (dialect != Dialect.LOG && !isNumber(field)) {
        wantedNames.add(field.strip());
      }
    }
  }

  public static Layout find(KeySpec spec, String name, Head head) {
    return new LayoutFinder(spec, name, head).find();
  }

  /** Fails if a field is one that no file could have. */
  public static void checkFields(KeySpec.Selection selection) {
    for (String field : selection.fields()) {
      if (selection.syntax() == KeySpec.Syntax.LOG) {
        LogField.named(field);
      } else if (field.isBlank() || isNumber(field) && Integer.parseInt(field) == 0) {
        throw new Failure(
            "'" + field + "' is no field; give a name, a number from 1, or -1 for the last");
      }
    }
  }

  private static boolean isNumber(String field) {
    int first = field.startsWith("-") ? 1 : 0;
    for (int at = first; at < field.length(); at++) {
      if (field.charAt(at) < '0' || field.charAt(at) > '9') {
        return false;
      }
    }
    return field.length() > first && field.length() < 10;
  }

  private Layout find() {
    int separator = separator();
    boolean titled = spec.shape().numeric() && dialect != Dialect.LOG && dialect != Dialect.TABLE;
    if (wantedNames.isEmpty() && !spec.selection().header() && !titled) {
      return new Layout(
          dialect,
          separator,
          columns(List.of()),
          Arrays.copyOf(head.bytes(), start),
          hintRows,
          new byte[0]);
    }
    FirstRows rows = new FirstRows(head, start, dialect, separator);
    int headerRow = headerRow(rows);
    int body = headerRow + 1;
    if (titled && headerRow < 0) {
      while (body < Math.min(rows.size(), MOST_TITLE_ROWS) && !rows.hasDigit(body)) {
        headerRow = rows.isBlank(body) ? headerRow : body;
        body++;
      }
    }
    List<String> names =
        headerRow < 0 || wantedNames.isEmpty() ? List.of() : rows.cells(headerRow, MOST_COLUMNS);
    refuseUnnamedFirstColumn(rows, body, names);
    byte[] header = headerRow < 0 ? new byte[0] : rows.bytes(headerRow);
    int bodyStart = Math.min(head.size(), rows.startOf(body));
    return new Layout(
        dialect,
        separator,
        columns(names),
        Arrays.copyOf(head.bytes(), bodyStart),
        hintRows + body,
        header);
  }

  /** R's write.table numbers the rows and gives that column no name, which shifts every name. */
  private void refuseUnnamedFirstColumn(FirstRows rows, int body, List<String> names) {
    if (names.isEmpty() || body == rows.size() || rows.bytes(body - 1)[0] != '"') {
      return;
    }
    List<String> first = rows.cells(body, MOST_COLUMNS);
    if (first.size() == names.size() + 1 && !first.get(names.size()).isEmpty()) {
      throw new Failure(
          name
              + " has one field more in its rows than names in its header, so the names may be"
              + " shifted; use --header and a field number");
    }
  }

  private int separator() {
    int given = spec.selection().delimiter();
    if (dialect == Dialect.CSV) {
      int hinted = takeSeparatorHint();
      refuseRowsEndedByReturns();
      if (given != KeySpec.NO_DELIMITER) {
        return given;
      }
      return hinted != KeySpec.NO_DELIMITER
          ? hinted
          : CsvSeparator.find(name, head, start, wantedNames);
    }
    return dialect == Dialect.DELIMITED && given == KeySpec.NO_DELIMITER ? '\t' : given;
  }

  /** "CSV (Macintosh)" with a newline in some cell would pass for one long header. */
  private void refuseRowsEndedByReturns() {
    byte[] bytes = head.bytes();
    boolean quoted = false;
    for (int at = start; at + 1 < head.size() && bytes[at] != '\n'; at++) {
      quoted ^= bytes[at] == '"';
      boolean endsRow = bytes[at] == '\r' && bytes[at + 1] != '\n' && bytes[at + 1] != '\r';
      if (endsRow && !quoted && !spec.selection().fields().isEmpty()) {
        throw new Failure(
            name + " ends its rows with bare carriage returns; pass it through tr '\\r' '\\n'");
      }
    }
  }

  /** Spreadsheets read and write a first line such as sep=; */
  private int takeSeparatorHint() {
    byte[] bytes = head.bytes();
    int mark = start + SEPARATOR_HINT.length();
    int newline = bytes[mark + 1] == '\r' ? mark + 2 : mark + 1;
    if (!head.startsWith((start > 0 ? BYTE_ORDER_MARK : "") + SEPARATOR_HINT)
        || bytes[newline] != '\n'
        || bytes[mark] < 0) {
      return KeySpec.NO_DELIMITER;
    }
    start = newline + 1;
    hintRows = 1;
    return bytes[mark] & 0xFF;
  }

  /** The header's row, or -1 if none was asked for or the file has no rows. */
  private int headerRow(FirstRows rows) {
    if (wantedNames.isEmpty() && !spec.selection().header()) {
      return -1;
    }
    int named = rowWithNames(rows, wantedNames);
    if (named >= 0) {
      return named;
    }
    List<String> widest = List.of();
    for (int row = 0; row < Math.min(rows.size(), 10); row++) {
      List<String> cells = rows.isBlank(row) ? List.of() : rows.cells(row, MOST_NAMES_SHOWN);
      widest = cells.size() > widest.size() ? cells : widest;
    }
    if (!widest.isEmpty()) {
      throw noSuchColumn(widest);
    }
    if (!head.complete() || rows.startOf(rows.size()) < head.size()) {
      throw new Failure(
          name
              + ": no header row ends within the first "
              + Sizes.describe(Head.SIZE)
              + "; look for an unclosed quote");
    }
    return -1;
  }

  /** The first row that is not blank and holds all the names, or -1. */
  static int rowWithNames(FirstRows rows, List<String> names) {
    for (int row = 0; row < Math.min(rows.size(), MOST_TITLE_ROWS); row++) {
      boolean holdsAll = !rows.isBlank(row);
      List<String> cells = names.isEmpty() ? List.of() : rows.cells(row, MOST_COLUMNS);
      for (String wanted : names) {
        holdsAll &= place(cells, wanted) >= 0;
      }
      if (holdsAll) {
        return row;
      }
    }
    return -1;
  }

  private Failure noSuchColumn(List<String> known) {
    List<String> unknown = new ArrayList<>(wantedNames);
    unknown.removeIf(wanted -> place(known, wanted) >= 0);
    String shown = String.join(", ", known);
    return new Failure(
        name
            + " has no column '"
            + String.join("', '", unknown)
            + "'; its columns are: "
            + (shown.length() > 500 ? shown.substring(0, 500) + "..." : shown)
            + separatorAdvice(known));
  }

  private String separatorAdvice(List<String> known) {
    if (dialect == Dialect.BLANKS) {
      return " (for other separators than blanks, add --csv, --tsv or -d)";
    }
    boolean misread = known.size() == 1 || known.get(0).startsWith("\"");
    return dialect == Dialect.DELIMITED && misread
        ? " (for quotes or another separator, use --csv)"
        : "";
  }

  /** An exact spelling wins over one that differs in letter case. */
  private static int place(List<String> cells, String wanted) {
    int exact = cells.indexOf(wanted);
    for (int index = 0; exact < 0 && index < cells.size(); index++) {
      if (cells.get(index).equalsIgnoreCase(wanted)) {
        return index;
      }
    }
    return exact;
  }

  private int[] columns(List<String> names) {
    List<String> fields = spec.selection().fields();
    if (dialect == Dialect.LOG && fields.isEmpty()) {
      return new int[] {LogField.IP.ordinal()};
    }
    int[] columns = new int[fields.size()];
    for (int index = 0; index < columns.length; index++) {
      String field = fields.get(index);
      if (dialect == Dialect.LOG) {
        columns[index] = LogField.named(field).ordinal();
      } else {
        columns[index] =
            isNumber(field) ? Integer.parseInt(field) : namedColumn(names, field.strip());
      }
    }
    return columns;
  }

  private int namedColumn(List<String> names, String wanted) {
    int first = place(names, wanted);
    int last = first < 0 ? first : names.lastIndexOf(names.get(first));
    if (last != first) {
      throw new Failure(
          name
              + " has two columns named '"
              + wanted
              + "'; choose one with --header and -f "
              + (first + 1)
              + " or -f "
              + (last + 1));
    }
    return Math.max(first, 0) + 1;
  }
}
