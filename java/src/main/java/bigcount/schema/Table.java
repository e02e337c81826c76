package bigcount.schema;

import bigcount.base.Batch;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.format.log.ApplicationLine;
import bigcount.format.table.Dialect;
import bigcount.schema.Doubt.Part;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;

/** An input's first rows by one separator, and whether they look like a table that way. */
public final class Table {
  private static final int ROWS_SAMPLED = 20;
  private static final int MOST_WORDS_IN_A_NAME = 4;

  final InputStart input;
  final FirstRows rows;
  final Widths widths;

  private HeaderRows headers;

  Table(InputStart input, FirstRows rows) {
    this.input = input;
    this.rows = rows;
    widths = Widths.of(rows, 0, rows.isBetweenBlanks() ? 1 : 2).belowTitles();
  }

  int separator() {
    return rows.separator();
  }

  Form form() {
    Dialect dialect = rows.dialect;
    if (dialect == null) {
      return Form.of(Syntax.BLANKS);
    }
    boolean unstated = input.form.syntax() != Syntax.LINES && !input.form.hasSeparator();
    boolean tsv = input.form.syntax() == Syntax.TSV || separator() == '\t' && unstated;
    Syntax syntax = dialect.quoted() ? Syntax.CSV : tsv ? Syntax.TSV : Syntax.LINES;
    return new Form(syntax, separator(), dialect.escapes(), null, null);
  }

  HeaderRows headers() {
    headers = headers == null ? new HeaderRows(rows, widths) : headers;
    return headers;
  }

  boolean hasSureHeader() {
    return headers().sure != HeaderRows.NONE;
  }

  /** Whether most of its rows have so many cells between such separators. */
  boolean has(int separator, int width) {
    return separator() == separator && widths.usual() == width && widths.mostAgree();
  }

  /** Whether the separator is common enough to be that of a file that is known to have one. */
  boolean isPossible() {
    return widths.agreeing() > 0 && 3 * widths.agreeing() >= widths.total();
  }

  /**
   * Whether the rows are a table by themselves, whatever their file is called. Logs and prose are
   * not.
   */
  boolean isEvident() {
    if (widths.mostAgree() && hasSureHeader()) {
      return true;
    }
    if (widths.agreeing() == 1) {
      return isRegular() && hasQuotedCells() && !rows.dialect.padded();
    }
    // Bars stand in many logs, so they alone make no table.
    return isRegular() && (hasQuotedCells() || separator() != '|' && !looksLikeText());
  }

  private boolean isRegular() {
    return widths.nearlyAllAgree() && widths.above() <= widths.agreeing();
  }

  private boolean hasQuotedCells() {
    return rows.dialect.quoted() && rows.quoting() == FirstRows.Quoting.QUOTED;
  }

  /** Of two separators, the one with the higher rank is the file's. */
  long rank() {
    long signs = (hasSureHeader() ? 1 : 0) + (isRegular() && hasQuotedCells() ? 1 : 0);
    long rank = signs * Batch.CAPACITY + widths.agreeing();
    return 4 * rank + (looksLikeText() ? 0 : separator() == '\t' ? 2 : 1);
  }

  /** Whether another separator fits just as well. */
  boolean isRivalOf(Table other) {
    return separator() != other.separator() && rank() == other.rank();
  }

  /** For two rivals. */
  Doubt eitherSeparator(Table other) {
    String ways =
        Form.separatorOption(separator()) + " or -d " + Form.separatorOption(other.separator());
    return new Doubt(
        Part.CELLS, input.name + ": two separators fit its rows; give --csv with -d " + ways);
  }

  /** Fails if a column is another in a second way to cut the rows. */
  public void refuseDifference(Table other, int column) {
    int end = Math.min(rows.size(), other.rows.size());
    for (int row = rows.nextPlain(widths.firstRow()); row < end; row = rows.nextPlain(row + 1)) {
      boolean same = Objects.equals(rows.value(row, column), other.rows.value(row, column));
      if (!same && rows.width(row) >= widths.usual()) {
        String field = "field " + column + " of line " + (rows.linesAbove(row) + 1);
        String ways = reading(field, row, column) + ", and " + other.reading("it", row, column);
        throw input.twoReadings(
            input.name + " can be read in two ways: " + ways + "; give one of the two");
      }
    }
  }

  private String reading(String subject, int row, int column) {
    String value = rows.value(row, column);
    String shown = value == null ? "missing" : Utf8.quote(value);
    return "with " + form().options() + " " + subject + " is " + shown;
  }

  /** A row and its place, for a message. */
  String quote(int row) {
    return input.name + ", line " + (rows.linesAbove(row) + 1) + ": " + Utf8.quote(rows.line(row));
  }

  /** Whether the separator is more likely punctuation, an indent, or part of a time or a number. */
  private boolean looksLikeText() {
    if (separator() == '\t') {
      return share(row -> rows.line(row).startsWith("\t")) == 1;
    }
    if (separator() == ',' && share(row -> isLogLine(row) || hasCommasInNumbersOnly(row)) == 1) {
      return true;
    }
    return share(this::isWordy) > 0.5 && !hasColumnOfValues();
  }

  /** What part of the first rows of the usual width pass a test. */
  private double share(IntPredicate test) {
    int sampled = 0;
    int passed = 0;
    for (int row = widths.firstRow(); row < rows.size() && sampled < ROWS_SAMPLED; row++) {
      if (rows.width(row) == widths.usual() && !rows.isBlank(row)) {
        sampled++;
        passed += test.test(row) ? 1 : 0;
      }
    }
    return sampled == 0 ? 1 : (double) passed / sampled;
  }

  /**
   * A phrase stands before the first separator, or a blank behind the only one, or one before a
   * phrase.
   */
  private boolean isWordy(int row) {
    boolean spaced = rows.isPadded(row);
    List<String> cells = rows.cells(row);
    for (String cell : spaced ? cells : cells.subList(0, 1)) {
      if (cell.split(" ").length > MOST_WORDS_IN_A_NAME - (spaced ? 1 : 0)) {
        return true;
      }
    }
    // Quotes and brackets inside the first cell are those of a log line or of a printed value.
    String first = cells.get(0);
    return spaced && cells.size() == 2 || first.contains("\"") || first.startsWith("[");
  }

  private boolean hasColumnOfValues() {
    for (int column = 1; column <= widths.usual(); column++) {
      if (rows.hasValuesBelow(widths.firstRow(), column)) {
        return true;
      }
    }
    return false;
  }

  private boolean isLogLine(int row) {
    byte[] line = rows.line(row).concat("\n").getBytes(StandardCharsets.UTF_8);
    return new ApplicationLine().isNoRow(Words.padded(line), line.length - 1);
  }

  /** As in "rent 1,200" or "a;2,5", where something else separates the fields. */
  private boolean hasCommasInNumbersOnly(int row) {
    String line = rows.line(row);
    String[] words = line.strip().replace(';', ' ').replace('\t', ' ').replace('|', ' ').split(" ");
    for (String word : words) {
      if (word.contains(",") && CellKind.of(word) != CellKind.NUMBER) {
        return false;
      }
    }
    return line.lastIndexOf(',') > line.indexOf(words[0]) + words[0].length();
  }

  /** Whether each row of several cells is one number, if its comma is a decimal mark. */
  boolean holdsOnlyDecimals() {
    boolean pairs = separator() == ',' && widths.usual() == 2;
    return pairs && share(row -> CellKind.of(rows.line(row)) == CellKind.NUMBER) == 1;
  }

  /** Whether a single name stands on top of values that may hold commas of their own. */
  boolean mayBeOneColumn() {
    int top = headers().first;
    if (widths.above() == 0 || hasSureHeader() || top + 1 >= rows.size()) {
      return false;
    }
    boolean named = rows.width(top) == 1 && !rows.hasDigit(top) && !rows.isBlank(top + 1);
    return named && (holdsOnlyDecimals() || rows.dialect.padded() && looksLikeText());
  }
}
