package bigcount.schema;

import bigcount.format.ColumnNames;
import bigcount.format.RecordFormat;
import bigcount.format.table.Dialect;
import bigcount.schema.Doubt.Part;
import bigcount.value.number.NumberStyle;
import java.util.List;
import java.util.function.Predicate;

/**
 * Chooses how an input's rows are cut into cells, and says where two ways fit.
 *
 * @param job null unless other inputs show a table
 */
public record TableChoice(InputStart input, JobTable job) {
  public HeaderChoice headerChoice(Table table) {
    return new HeaderChoice(table, job != null && job.fits(table) ? job : null);
  }

  /** The likeliest row that may be a header and has the wanted names; null if there is none. */
  HeaderRow header(Predicate<ColumnNames> wanted, boolean alsoBetweenBlanks) {
    Table settled = statedTable(false);
    if (settled != null) {
      boolean plain = settled.rows.isBetweenBlanks() || input.form.syntax() == Syntax.TSV;
      boolean barred = settled.rows.isBetweenBlanks() && !alsoBetweenBlanks;
      return barred ? null : headerIn(plain ? settled : withNames(settled), wanted);
    }
    HeaderRow header = isNamedTsv() ? headerIn(withQuotesSettled('\t'), wanted) : null;
    for (Table table : input.tables()) {
      HeaderRow next = headerIn(withNames(table), wanted);
      if (header != null && next != null && header.table().isRivalOf(next.table())) {
        throw input.twoReadings(header.table().eitherSeparator(next.table()).message());
      }
      header = header == null ? next : header;
    }
    if (header == null) {
      header =
          headerIn(input.table(Dialect.ONE_COLUMN, input.form.syntax() != Syntax.LINES), wanted);
    }
    boolean triesBlanks = header == null && alsoBetweenBlanks && input.form.syntax() != Syntax.CSV;
    return triesBlanks ? headerIn(input.words(), wanted) : header;
  }

  private HeaderRow headerIn(Table table, Predicate<ColumnNames> wanted) {
    FirstRows rows = table.rows;
    // Where the rows plainly are a table, no other reading may find its header among them.
    Table evident = statedTable(false) != null ? null : input.evidentTable();
    boolean onlyTop = evident != null && evident.separator() != table.separator();
    boolean hasLabels = table.widths.usual() > 1 && input.form.separator() != table.separator();
    for (int row : table.headers().candidates(input.stated)) {
      boolean fits = rows.isBetweenBlanks() || !hasLabels || rows.width(row) > 1;
      boolean placed = !onlyTop || row == rows.nextFilled(0);
      if (fits && placed && !rows.isMalformed(row) && wanted.test(rows.names(row))) {
        return new HeaderRow(table, row);
      }
    }
    return null;
  }

  private boolean isSettled() {
    return statedTable(false) != null || isNamedTsv();
  }

  private boolean isNamedTsv() {
    return input.isNamed(".tsv") && !input.isCsv();
  }

  /** Whether its records are plain lines, where no field is cut out. */
  public boolean areLines(Table table) {
    return table.rows.isBetweenBlanks()
        || input.form.syntax() == Syntax.LINES && !input.form.hasSeparator();
  }

  /** The fields between blanks, unless something says that the input is a table; else null. */
  public Table rivalOf(Table table) {
    boolean declared = isSettled() || input.isDeclaredTable() || fitsJob() && job.declared();
    return declared || table.rows.isBetweenBlanks() ? null : input.words();
  }

  /** What speaks against the likeliest table, where no name tells. */
  public List<Doubt> doubts(Table table) {
    if (isSettled()) {
      return List.of();
    }
    if (table.rows.isBetweenBlanks()) {
      String ways = "for records that keep them whole give --csv, and for lines --lines";
      String problem = input.name + " has quotes that span lines, so it can be read in two ways; ";
      return hasQuotedLines() ? List.of(new Doubt(Part.RECORDS, problem + ways)) : List.of();
    }
    List<Table> tables = input.tables();
    if (tables.size() > 1 && tables.get(0).isPossible() && tables.get(0).isRivalOf(tables.get(1))) {
      return List.of(tables.get(0).eitherSeparator(tables.get(1)));
    }
    if (fitsJob() && table.separator() != job.separator() && !table.hasSureHeader()) {
      return List.of(input.table(job.separator()).eitherSeparator(table));
    }
    String ways = "for that give -d none, and for several columns -d ";
    String problem = " may be one column whose values hold commas, such as decimal commas; ";
    String doubt = input.name + problem + ways + Form.separatorOption(table.separator());
    return table.mayBeOneColumn() ? List.of(new Doubt(Part.CELLS, doubt)) : List.of();
  }

  /** Another may fit as well. {@code asCut} leaves quotes unread under -d, as cut does. */
  public Table likeliest(boolean asCut) {
    if (statedTable(asCut) != null) {
      return statedTable(asCut);
    }
    if (isNamedTsv()) {
      return withQuotesSettled('\t');
    }
    Table evident = input.evidentTable();
    if (fitsJob() && (evident == null || evident.separator() == job.separator())) {
      return withQuotesSettled(job.separator());
    }
    Table table = input.isCsv() ? possibleTable() : evident;
    boolean decimals =
        table != null && input.stated.numbers() == NumberStyle.COMMA && table.holdsOnlyDecimals();
    if (input.isCsv()) {
      int separator = table == null ? ',' : table.separator();
      return withQuotesSettled(decimals && table.mayBeOneColumn() ? Dialect.ONE_COLUMN : separator);
    }
    return table == null || decimals ? input.words() : withQuotesSettled(table.separator());
  }

  /** For a name that no header holds, the row whose names the message should list. */
  public HeaderRow nearestHeader() {
    Table table = likeliest(false);
    Table other =
        table.rows.isBetweenBlanks() && statedTable(false) == null ? possibleTable() : null;
    table = other != null && !other.headers().undecided.isEmpty() ? other : table;
    List<Integer> candidates = table.headers().candidates(input.stated);
    int first = Math.min(table.headers().first, table.rows.size() - 1);
    return new HeaderRow(table, candidates.isEmpty() ? first : candidates.get(0));
  }

  private Table possibleTable() {
    for (Table table : input.tables()) {
      if (table.isPossible()) {
        return table;
      }
    }
    return null;
  }

  /** Null unless the user, or the input's first line, says where the cells lie. */
  private Table statedTable(boolean asCut) {
    Form stated = input.form;
    if (stated.syntax() == Syntax.BLANKS || stated.syntax() == Syntax.TSV) {
      return stated.syntax() == Syntax.TSV ? input.table('\t', false) : input.words();
    }
    int separator = stated.hasSeparator() ? stated.separator() : input.hintedSeparator;
    if (separator == RecordFormat.NO_SEPARATOR) {
      return null;
    }
    boolean mayCut = separator != Dialect.ONE_COLUMN && separator != '\t' && !input.isCsv();
    boolean cuts = asCut && mayCut && stated.hasSeparator();
    return cuts ? input.table(separator, false) : withQuotesSettled(separator);
  }

  private boolean fitsJob() {
    return job != null && job.fits(input.table(job.separator()));
  }

  /** A header that is found by its names says that the quotes are those of CSV. */
  private Table withNames(Table table) {
    return input.table(table.separator(), readsQuotes(table.separator(), true));
  }

  private Table withQuotesSettled(int separator) {
    return input.table(separator, readsQuotes(separator, false));
  }

  /** Where this says no and is wrong, the reader stops at the first cell that shows it. */
  private boolean readsQuotes(int separator, boolean named) {
    if (input.isCsv() || input.form.syntax() == Syntax.LINES) {
      return input.isCsv();
    }
    if (separator == '\t') {
      Table quoted = input.table(separator, true);
      FirstRows.Quoting own = quoted.rows.quoting();
      return job != null && job.fits(quoted)
          ? job.quoted() && own != FirstRows.Quoting.BROKEN
          : own == FirstRows.Quoting.QUOTED;
    }
    boolean usual = separator == Dialect.ONE_COLUMN || InputStart.isUsual(separator);
    return usual && (named || input.table(separator).rows.dialect.quoted());
  }

  /** Rows that are no evident table may still have quoted cells, which lines would tear apart. */
  private boolean hasQuotedLines() {
    if (input.form.syntax() == Syntax.LINES || !input.hasOddQuotes()) {
      return false;
    }
    for (char separator : (InputStart.SEPARATORS + (char) Dialect.ONE_COLUMN).toCharArray()) {
      FirstRows rows = input.table(separator, true).rows;
      if (rows.hasCellOfSeveralLines() && rows.quoting() == FirstRows.Quoting.QUOTED) {
        return true;
      }
    }
    return false;
  }
}
