package bigcount.schema;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.W3cFormat;
import bigcount.query.Field;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * Decides all of one input's reading but its numbers.
 *
 * @param job null unless other inputs show a table
 */
record ReadingChoice(InputStart input, Question question, JobTable job) {
  private static final int MOST_TITLES = 100;

  Reading decide() {
    return question.formOfA() == null ? byItself() : besideA();
  }

  /**
   * B's own name and rows decide. The form that was stated for A serves only where they tell
   * nothing.
   */
  private Reading besideA() {
    Form formOfA = question.formOfA();
    InputStart likeA = new InputStart(input.name, input.head, input.stated.withForm(formOfA));
    boolean mayBeLikeA = !question.spec().names().isEmpty() || startsWithCellsOf(formOfA);
    Reading own;
    try {
      own = byItself();
    } catch (Failure refusal) {
      if (!mayBeLikeA || formOfA.syntax() == Syntax.LIST) {
        throw refusal;
      }
      try {
        Reading reading = new ReadingChoice(likeA, question, null).byItself();
        new LayoutMaker(likeA, reading, question.spec(), List.of()).layout();
        return reading;
      } catch (Failure norLikeA) {
        throw refusal;
      }
    }
    boolean untold = own.form().syntax() == Syntax.BLANKS && question.spec().names().isEmpty();
    return untold && mayBeLikeA ? new ReadingChoice(likeA, question, null).byItself() : own;
  }

  private boolean startsWithCellsOf(Form form) {
    String marks =
        switch (form.syntax()) {
          case CSV ->
              form.hasSeparator()
                  ? Character.toString(form.separator())
                  : InputStart.SEPARATORS + '"';
          case TSV -> "\t";
          case OPEN, LINES -> form.hasSeparator() ? Character.toString(form.separator()) : "";
          default -> "";
        };
    int end = input.head.nextLine(input.start);
    for (char mark : marks.toCharArray()) {
      if (Search.indexOf(input.head.bytes(), input.start, end, mark) < end) {
        return true;
      }
    }
    return false;
  }

  private Reading byItself() {
    Form form = input.stated.form();
    boolean wantsFields = question.spec().wantsFields();
    if (form.syntax().describesLines()
        || input.stated.wrapping().unwraps()
        || input.stated.wrapping().isWrapped()) {
      return lineByLine(ofWrappedLines(form));
    }
    boolean statesLines =
        form.syntax() == Syntax.BLANKS || form.syntax() == Syntax.LINES && !form.hasSeparator();
    if (!form.syntax().mayBeTable() || statesLines && !wantsFields) {
      return lineByLine(form);
    }
    TableChoice tables = new TableChoice(input, question, job);
    if (!question.needsTable()) {
      return lineByLine(
          form.syntax() == Syntax.CSV
              ? tables.formOf(tables.byRows())
              : form.syntax() == Syntax.OPEN ? Form.of(Syntax.LINES) : form);
    }
    List<Field> names = question.spec().names();
    boolean inputDecides =
        form.syntax() == Syntax.OPEN
            && !form.hasSeparator()
            && (!names.isEmpty() || question.spec().others().every());
    if (inputDecides && W3cFormat.opens(input.head, input.start)) {
      return lineByLine(Form.of(Syntax.LOG));
    }
    if (inputDecides && JsonFormat.opens(input.head, input.start)) {
      LineChoice.refuseIfInsideDocker(input, names);
      return lineByLine(Form.of(Syntax.JSON));
    }
    Reading evident = inputDecides && !input.isDeclaredTable() ? evidentLines(tables) : null;
    if (evident != null) {
      return lineByLine(evident);
    }
    Table table = mayNameFields() ? tables.byNames() : null;
    if (table == null && !names.isEmpty()) {
      Reading named = inputDecides ? new LineChoice(input).having(names.get(0).name()) : null;
      if (named != null) {
        return lineByLine(named);
      }
      FirstRows rows = tables.likeliest().rows;
      if (rows.nextFilled(0) < rows.size()) {
        throw new UnknownName(input, question, tables.forMessages()).failure();
      }
    }
    table = table == null ? tables.byRows() : table;
    if (table.rows.isBetweenBlanks() && !wantsFields) {
      return lineByLine(Form.of(Syntax.LINES));
    }
    boolean csvOrTsv = tables.isCsvOrTsv(table);
    Reading reading = new HeaderChoice(input, question, job, table).decide(csvOrTsv);
    return reading.withForm(tables.formOf(table));
  }

  /** For an input that the user has called a log, JSON or logfmt, or wrapped. */
  private Reading ofWrappedLines(Form form) {
    if (form.syntax() == Syntax.LOG) {
      boolean hasHeader = form.logFormat() == null && W3cFormat.opens(input.head, input.start);
      return hasHeader ? input.stated : new LogChoice(input, question).decide();
    }
    return new LineChoice(input).inside(form.syntax(), question.spec());
  }

  /** Null unless most lines are JSON or logfmt, and not the cells of a table below its header. */
  private Reading evidentLines(TableChoice tables) {
    LineChoice lines = new LineChoice(input);
    Reading evident = lines.evident();
    Table table = evident == null || lines.startsAs(evident) ? null : tables.byNames();
    return table == null || table.rows.isBetweenBlanks() ? evident : null;
  }

  /** A number that fits every table with any cell in it, such as 1, is never a name. */
  private boolean mayNameFields() {
    for (Field field : question.spec().fields()) {
      if (field.mayBeName(2)) {
        return true;
      }
    }
    return false;
  }

  private Reading lineByLine(Form form) {
    return lineByLine(input.stated.withForm(form));
  }

  /** For an input that is no table. It has a header only if the user says so. */
  private Reading lineByLine(Reading stated) {
    Form form = stated.form();
    boolean numbers =
        question.spec().countsAsNumber(KeyShape.WHOLE_RECORD)
            && (form.syntax().mayBeTable() || form.syntax() == Syntax.LIST);
    int top = Math.max(0, stated.skipLines());
    if (stated.header() == Header.PRESENT) {
      FirstRows rows = input.rows(input.start, null);
      boolean hinted =
          form.syntax() == Syntax.CSV
              && input.hintedSeparator != RecordFormat.NO_SEPARATOR
              && top == 0;
      top = rows.linesAbove(rows.nextFilled(hinted ? 1 : 0));
    } else if (stated.header() == Header.OPEN && numbers && !stated.wrapping().isWrapped()) {
      top += titlesAboveNumbers();
    }
    return stated.withTop(top, false, Unnamed.OPEN);
  }

  /** Lines of words with no digit are titles. NA is data. */
  private int titlesAboveNumbers() {
    FirstRows rows = input.rows(input.start, null);
    int titles = 0;
    for (int row = 0; row < Math.min(rows.size(), MOST_TITLES) && !rows.hasDigit(row); row++) {
      if (!rows.isBlank(row)) {
        if (CellKind.of(rows.cell(row, Column.WHOLE_RECORD)) != CellKind.TEXT) {
          break;
        }
        titles = row + 1;
      }
    }
    return titles;
  }
}
