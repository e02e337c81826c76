package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.W3cFormat;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.schema.Schema.Depth;
import java.util.List;

/**
 * The readings that an input's first rows allow. It knows nothing of what is asked: it offers the
 * readings that give names to the fields, and the likeliest one for fields by position.
 */
public final class Sniffer {
  private static final int MOST_TITLES = 100;

  private final InputStart input;
  private final Form stated;
  private final TableChoice tables;
  private final boolean wrapped;

  /** {@code job} is null unless other inputs show a table. */
  public Sniffer(InputStart input, JobTable job) {
    this.input = input;
    stated = input.stated.form();
    tables = new TableChoice(input, input.place.isAmongOthers() ? job : null);
    wrapped = input.stated.wrapping().unwraps() || input.stated.wrapping().isWrapped();
  }

  /**
   * Empty unless the user has said that the input is a log, JSON or logfmt. There are several if no
   * line tells which log it is.
   */
  public List<Reading> statedFormats() {
    if (stated.syntax() != Syntax.LOG) {
      return stated.syntax().describesLines()
          ? List.of(new LineChoice(input).as(stated.syntax()))
          : List.of();
    }
    return stated.isW3c() && W3cFormat.opens(input.head, input.start)
        ? List.of(input.stated)
        : new LogChoice(input).readings();
  }

  private boolean isOpen() {
    return stated.syntax() == Syntax.OPEN && !stated.hasSeparator();
  }

  /** Null unless most of the lines name their own fields, or a W3C log's header does. */
  public Reading selfDescribing() {
    if (!isOpen()) {
      return null;
    }
    if (!wrapped && W3cFormat.opens(input.head, input.start)) {
      return input.stated.withForm(Form.of(Syntax.LOG));
    }
    if (!wrapped && JsonFormat.opens(input.head, input.start)) {
      return input.stated.withForm(Form.of(Syntax.JSON));
    }
    return wrapped || !input.isDeclaredTable() ? new LineChoice(input).evident() : null;
  }

  /** A program may print much text before its first record. Null if no line has the name. */
  public Reading withMember(String name) {
    return isOpen() ? new LineChoice(input).having(name) : null;
  }

  /** Whether the input is Docker's json-file, and only the lines inside have a name. */
  public boolean isInsideDocker(String name) {
    return input.stated.wrapping().wrapper() == null
        && !wrapped
        && Ascii.has(input.head.bytes(), input.start, input.head.size(), "{\"log\":\"")
        && !JsonFormat.hasMember(input.head, input.start, name)
        && new LineChoice(input, true).having(name) != null;
  }

  /**
   * Each row that may be the header of a table, the likeliest first. Lines that describe themselves
   * may still be the cells of a table, but only below a header that is not one of them.
   *
   * @param lines what {@link #selfDescribing} gave
   */
  public List<HeaderRow> headers(Reading lines) {
    boolean described =
        lines != null
            && (lines.wrapping().wrapper() == null || new LineChoice(input).startsAs(lines));
    return described || wrapped || !stated.syntax().mayBeTable()
        ? List.of()
        : tables.headers(lines == null);
  }

  /** Where no name is found: whether that is so only because there is no row. */
  public boolean isEmpty() {
    FirstRows rows = tables.likeliest(false).rows;
    if (rows.size() == 0 && input.start < input.head.size()) {
      throw input.headerTooLong();
    }
    return rows.nextFilled(0) == rows.size();
  }

  public UnknownName unknownName() {
    return new UnknownName(input, tables.forMessages(), wrapped);
  }

  /** The likeliest way to cut the rows; null if they cannot be a table. */
  public Table table(boolean asCut) {
    return wrapped || !stated.syntax().mayBeTable() ? null : tables.likeliest(asCut);
  }

  /** Another way to cut the rows, which matters only where a column is another in it; or null. */
  public Table rivalOf(Table table) {
    return tables.rivalOf(table);
  }

  /** Fails if a column of one table is another in a second way to cut the rows. */
  public void refuseDifference(Table table, Table other, int column) {
    String difference =
        table.difference(
            other, column, tables.formOf(table).options(), tables.formOf(other).options());
    if (difference != null) {
      throw input.twoReadings(
          input.name + " can be read in two ways: " + difference + "; give one of the two");
    }
  }

  /** The input as a table with this header. */
  public Schema schema(HeaderRow header, Depth depth) {
    return tables.headerChoice(header.table()).schema(header.row(), depth);
  }

  /** The input as a table whose own cells must tell its header. */
  public Schema schema(Table table, Depth depth) {
    boolean isLines = table.rows.isBetweenBlanks() && depth == Depth.RECORDS;
    Schema schema =
        isLines
            ? schema(input.stated.withForm(Form.of(Syntax.LINES)), depth, false)
            : tables.headerChoice(table).schema(depth);
    schema.doubts.addAll(0, tables.doubts(table));
    return schema;
  }

  /** The row that may be a table's header although no cell settles it; null if there is none. */
  public HeaderRow openHeader(Table table) {
    return tables.headerChoice(table).open();
  }

  /**
   * The input where it is no table, or is not taken apart. {@code numbers} says that each line is
   * one.
   */
  public Schema lines(Depth depth, boolean numbers) {
    Reading reading = input.stated;
    if (wrapped) {
      reading =
          new LineChoice(input)
              .as(depth.compareTo(Depth.CELLS) >= 0 ? Syntax.BLANKS : Syntax.LINES);
    } else if (stated.syntax() == Syntax.CSV) {
      reading = reading.withForm(tables.formOf(tables.likeliest(false)));
    } else if (stated.syntax() == Syntax.OPEN) {
      reading = reading.withForm(Form.of(Syntax.LINES));
    }
    return schema(reading, depth, numbers);
  }

  /** For an input that is no table. It has a header only if the user says so. */
  public Schema schema(Reading reading, Depth depth, boolean numbers) {
    Syntax syntax = reading.form().syntax();
    int top = Math.max(0, reading.skipLines());
    if (reading.header() == Header.PRESENT) {
      FirstRows rows = input.rows(input.start, null);
      boolean hinted =
          syntax == Syntax.CSV && input.hintedSeparator != RecordFormat.NO_SEPARATOR && top == 0;
      top = rows.linesAbove(rows.nextFilled(hinted ? 1 : 0));
    } else if (reading.header() == Header.OPEN
        && numbers
        && (syntax.mayBeTable() || syntax == Syntax.LIST)
        && !reading.wrapping().isWrapped()) {
      top += titlesAboveNumbers();
    }
    return new Schema(input, reading.withTop(top, 0, Unnamed.OPEN), depth);
  }

  /** Lines of words with no digit are titles. NA is data. */
  private int titlesAboveNumbers() {
    FirstRows rows = input.rows(input.start, null);
    int titles = 0;
    for (int row = rows.nextFilled(0);
        row < Math.min(rows.size(), MOST_TITLES)
            && !rows.hasDigit(row)
            && CellKind.of(rows.cell(row, Column.WHOLE_RECORD)) == CellKind.TEXT;
        row = rows.nextFilled(row + 1)) {
      titles = row + 1;
    }
    return titles;
  }
}
