package bigcount.schema;

import bigcount.base.Failure;
import bigcount.base.Utf8;
import bigcount.format.ColumnNames;
import bigcount.format.RecordFormat;
import bigcount.format.table.Dialect;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.value.number.NumberStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Chooses how an input's rows are cut into cells, or refuses where two ways fit and differ. */
final class TableChoice {
  private final InputStart input;
  private final Question question;
  private final Form stated;

  /** Null unless other inputs show a table. */
  private final JobTable job;

  TableChoice(InputStart input, Question question, JobTable job) {
    this.input = input;
    this.question = question;
    this.job = job;
    stated = input.stated.form();
  }

  /** The table whose header holds the names that are asked for; null if there is none. */
  Table byNames() {
    Table evident = statedTable() != null ? null : input.evidentTable();
    Table found = null;
    for (Table table : candidates()) {
      int header = new HeaderChoice(input, question, job, table).byNames();
      // Where the rows plainly are a table, no other reading may find its header among them.
      boolean amongData =
          evident != null
              && evident.separator() != table.separator()
              && header != table.rows.nextFilled(0);
      if (header == HeaderRows.NONE || amongData) {
        continue;
      }
      if (found == null) {
        found = table;
      } else if (areRivals(found, table)) {
        throw twoSeparators(found, table);
      }
    }
    if (found != null && found != likeliest()) {
      // Without the names, the same numbered field would be another.
      refuseDifference(found, likeliest());
    }
    return found;
  }

  /** The table that the input is where no name tells. */
  Table byRows() {
    Table table = likeliest();
    if (statedTable() != null || input.isNamed(".tsv") && !input.isCsv()) {
      return table;
    }
    if (table.rows.isBetweenBlanks()) {
      refuseQuotedLines();
      return table;
    }
    if (!question.spec().wantsFields()) {
      return table;
    }
    if (!input.isDeclaredTable() && !(fitsJob() && job.declared())) {
      refuseDifference(table, input.words());
    }
    List<Table> tables = input.tables();
    if (tables.size() > 1
        && tables.get(0).isPossible()
        && areRivals(tables.get(0), tables.get(1))) {
      throw twoSeparators(tables.get(0), tables.get(1));
    }
    if (fitsJob() && table.separator() != job.separator() && !table.hasSureHeader()) {
      throw twoSeparators(input.table(job.separator()), table);
    }
    if (table.mayBeOneColumn()) {
      throw question.twoReadings(
          input.name
              + " may be one column whose values hold commas, such as decimal commas; for that give -d none, and for several columns -d "
              + Form.separatorOption(table.separator()));
    }
    return table;
  }

  /** The likeliest table, though another may fit as well. */
  Table likeliest() {
    if (statedTable() != null) {
      return statedTable();
    }
    if (input.isNamed(".tsv") && !input.isCsv()) {
      return withQuotesSettled('\t');
    }
    if (fitsJob()
        && (input.evidentTable() == null || input.evidentTable().separator() == job.separator())) {
      return withQuotesSettled(job.separator());
    }
    Table table = input.isCsv() ? possibleTable() : input.evidentTable();
    boolean decimals =
        table != null && input.stated.numbers() == NumberStyle.COMMA && table.holdsOnlyDecimals();
    if (input.isCsv()) {
      return withQuotesSettled(
          decimals && table.mayBeOneColumn()
              ? Dialect.ONE_COLUMN
              : table == null ? ',' : table.separator());
    }
    return table == null || decimals ? input.words() : withQuotesSettled(table.separator());
  }

  /** The table whose columns a message should list. */
  Table forMessages() {
    Table table = likeliest();
    Table other = table.rows.isBetweenBlanks() && statedTable() == null ? possibleTable() : null;
    return other != null && !other.headers().undecided().isEmpty() ? other : table;
  }

  private Table possibleTable() {
    for (Table table : input.tables()) {
      if (table.isPossible()) {
        return table;
      }
    }
    return null;
  }

  /** Whether the table is CSV or TSV, and not just lines that are cut somewhere. */
  boolean isCsvOrTsv(Table table) {
    boolean usual = InputStart.SEPARATORS.indexOf(table.separator()) >= 0;
    return !table.rows.isBetweenBlanks()
        && (input.isDeclaredTable()
            || usual && input.table(table.separator()).isEvident()
            || usual && job != null && job.fits(table));
  }

  Form formOf(Table table) {
    Dialect dialect = table.rows.dialect;
    if (dialect == null) {
      return Form.of(Syntax.BLANKS);
    }
    boolean tsv =
        dialect.separator() == '\t' && stated.syntax() != Syntax.LINES && !stated.hasSeparator();
    Syntax syntax =
        dialect.quoted()
            ? Syntax.CSV
            : tsv || stated.syntax() == Syntax.TSV ? Syntax.TSV : Syntax.LINES;
    return new Form(syntax, dialect.separator(), dialect.escapes(), null);
  }

  /** Null unless the user, or the input's first line, says where the cells lie. */
  private Table statedTable() {
    if (stated.syntax() == Syntax.BLANKS || stated.syntax() == Syntax.TSV) {
      return stated.syntax() == Syntax.TSV ? input.table('\t', false) : input.words();
    }
    int separator = stated.hasSeparator() ? stated.separator() : input.hintedSeparator;
    return separator == RecordFormat.NO_SEPARATOR ? null : withQuotesSettled(separator);
  }

  private boolean fitsJob() {
    return job != null && input.holds(job.separator()) && job.fits(input.table(job.separator()));
  }

  private List<Table> candidates() {
    if (statedTable() != null) {
      return List.of(statedTable());
    }
    List<Table> candidates = new ArrayList<>();
    if (input.isNamed(".tsv") && !input.isCsv()) {
      candidates.add(withQuotesSettled('\t'));
    }
    for (Table table : input.tables()) {
      candidates.add(withQuotesSettled(table.separator()));
    }
    candidates.add(input.table(Dialect.ONE_COLUMN, stated.syntax() != Syntax.LINES));
    if (stated.syntax() != Syntax.CSV) {
      candidates.add(input.words());
    }
    return candidates;
  }

  private Table withQuotesSettled(int separator) {
    return input.table(separator, readsQuotes(separator));
  }

  /** Where this says no and is wrong, the reader stops at the first cell that shows it. */
  private boolean readsQuotes(int separator) {
    if (input.isCsv() || stated.syntax() == Syntax.LINES) {
      return input.isCsv();
    }
    if (separator == '\t') {
      Table quoted = input.table(separator, true);
      FirstRows.Quoting own = quoted.rows.quoting();
      return job != null && job.fits(quoted)
          ? job.quoted() && !job.hasPlainQuotes() && own != FirstRows.Quoting.BROKEN
          : own == FirstRows.Quoting.QUOTED;
    }
    if (separator != Dialect.ONE_COLUMN && InputStart.SEPARATORS.indexOf(separator) < 0) {
      return false;
    }
    // With -d and numbered fields, lines are cut as cut does it.
    boolean asCut =
        stated.hasSeparator()
            && separator != Dialect.ONE_COLUMN
            && question.spec().wantsFields()
            && !question.spec().others().every();
    return !question.spec().names().isEmpty()
        || !asCut && input.table(separator).rows.dialect.quoted();
  }

  private boolean areRivals(Table one, Table other) {
    return one.separator() != other.separator()
        && InputStart.SEPARATORS.indexOf(other.separator()) >= 0
        && one.rank() == other.rank();
  }

  private Failure twoSeparators(Table one, Table other) {
    String options =
        "-d "
            + Form.separatorOption(one.separator())
            + " or -d "
            + Form.separatorOption(other.separator());
    return question.twoReadings(
        input.name + ": two separators fit its rows; give --csv with " + options);
  }

  /** Fails if a numbered field of one of the table's rows is another in the other reading. */
  private void refuseDifference(Table table, Table other) {
    FirstRows rows = table.rows;
    ColumnNames header =
        rows.size() == 0
            ? ColumnNames.NONE
            : rows.names(Math.max(0, new HeaderChoice(input, question, job, table).byNames()));
    for (Field field : question.spec().fields()) {
      if (!field.isNumbered()
          || field.isWholeRecord()
          || question.spec().isAnsweredBy(header) && field.isIn(header)) {
        continue;
      }
      for (int row = table.widths.firstRow();
          row < Math.min(rows.size(), other.rows.size());
          row++) {
        String own = rows.value(row, field.number());
        String others = other.rows.value(row, field.number());
        if (!Objects.equals(own, others)
            && rows.width(row) >= table.widths.usual()
            && !rows.isBlank(row)
            && !rows.startsWithHash(row)) {
          String place = "field " + field.number() + " of line " + (rows.linesAbove(row) + 1);
          throw question.twoReadings(
              input.name
                  + " can be read in two ways: with "
                  + formOf(table).options()
                  + " "
                  + place
                  + " is "
                  + shown(own)
                  + ", and with "
                  + formOf(other).options()
                  + " it is "
                  + shown(others)
                  + "; give one of the two");
        }
      }
    }
  }

  private static String shown(String value) {
    return value == null ? "missing" : Utf8.quote(value);
  }

  /** Rows that are no evident table may still have quoted cells, which --rows would tear apart. */
  private void refuseQuotedLines() {
    if (question.spec().rows() == KeySpec.Rows.UNUSED
        || stated.syntax() == Syntax.LINES
        || !input.holds('"')) {
      return;
    }
    for (Table table : candidates()) {
      FirstRows rows =
          table.rows.isBetweenBlanks() ? null : input.table(table.separator(), true).rows;
      if (rows != null
          && rows.hasCellOfSeveralLines()
          && rows.quoting() == FirstRows.Quoting.QUOTED) {
        throw question.twoReadings(
            input.name
                + " has quotes that span lines, so it can be read in two ways; for records that keep them whole give --csv, and for lines --lines");
      }
    }
  }
}
