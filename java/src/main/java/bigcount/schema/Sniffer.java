package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.format.ColumnNames;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.W3cFormat;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.schema.Schema.Depth;
import java.util.function.Predicate;

/**
 * The readings that an input's first rows allow. It knows nothing of what is asked: it offers the
 * readings that give names to the fields, and the likeliest one for fields by position.
 */
public final class Sniffer {
  private static final int MOST_TITLES = 100;

  /** Null if the user has said that the input is no table. */
  public final TableChoice tables;

  private final InputStart input;
  private final Form stated;
  private final boolean wrapped;

  /** {@code job} is null unless other inputs show a table. */
  public Sniffer(InputStart input, JobTable job) {
    this.input = input;
    stated = input.form;
    wrapped = input.stated.unwraps() || stated.isWrapped();
    JobTable others = input.place.isAmongOthers() ? job : null;
    tables = wrapped || !stated.syntax().mayBeTable() ? null : new TableChoice(input, others);
  }

  /** Null unless the user has said that the input is a log, JSON or logfmt. */
  public Form statedFormat() {
    if (stated.syntax() == Syntax.LOG) {
      return input.log().form();
    }
    return stated.syntax().describesLines() ? innerLines().as(stated.syntax()) : null;
  }

  private InnerLines innerLines() {
    return new InnerLines(
        input, input.start, input.stated.unwraps() || stated.syntax() == Syntax.LOGFMT);
  }

  private boolean isOpen() {
    return stated.syntax() == Syntax.OPEN && !stated.hasSeparator();
  }

  /** Null unless most of the lines name their own fields, or a W3C log's header does. */
  public Form selfDescribing() {
    if (!isOpen()) {
      return null;
    }
    if (!wrapped && W3cFormat.opens(input.head, input.start)) {
      return Form.of(Syntax.LOG);
    }
    if (!wrapped && JsonFormat.opens(input.head, input.start)) {
      return Form.of(Syntax.JSON);
    }
    return wrapped || !input.isDeclaredTable() ? innerLines().evident() : null;
  }

  /** A program may print much text before its first record. Null if no line has the name. */
  public Form withMember(String name) {
    return isOpen() ? innerLines().having(name) : null;
  }

  /** Fails if the input is Docker's json-file, and only the lines inside can have a name. */
  public void refuseNameInsideDocker(String name) {
    boolean open = stated.wrapper() == null && !wrapped;
    boolean mayBeDocker =
        open && Ascii.has(input.head.bytes(), input.start, input.head.size(), "{\"log\":\"");
    if (!mayBeDocker || JsonFormat.hasMember(input.head, input.start, name)) {
      return;
    }
    if (new InnerLines(input, input.start, true).having(name) != null) {
      String problem = " is Docker's json-file, and only the lines inside have the field '";
      throw new Failure(input.name + problem + name + "'; add --unwrap");
    }
    String problem = LogChoice.hint(input);
    if (!problem.isEmpty()) {
      throw new Failure(problem);
    }
  }

  /**
   * The likeliest header that has the wanted names, or null. Lines that describe themselves may
   * still be the cells of a table, but only below a header that is not one of them.
   *
   * @param lines what {@link #selfDescribing} gave
   */
  public HeaderRow header(Predicate<ColumnNames> wanted, Form lines) {
    boolean described = lines != null && (lines.wrapper() == null || innerLines().startsAs(lines));
    return described || tables == null ? null : tables.header(wanted, lines == null);
  }

  /** Whether there is no row, so that any name will do. */
  public boolean isEmpty() {
    FirstRows rows = (tables == null ? input.words() : tables.likeliest(false)).rows;
    if (rows.size() == 0 && input.start < input.head.size()) {
      throw input.headerTooLong();
    }
    return rows.nextFilled(0) == rows.size();
  }

  /** The form of an input that is no table, or is not taken apart. */
  public Form lines(Depth depth) {
    if (wrapped) {
      return innerLines().as(depth == Depth.CELLS ? Syntax.BLANKS : Syntax.LINES);
    }
    if (stated.syntax() == Syntax.CSV) {
      return tables.likeliest(false).form();
    }
    return stated.syntax() == Syntax.OPEN ? Form.of(Syntax.LINES) : stated;
  }

  /**
   * For an input that is no table, which has a header only if the user says so. {@code numbers}
   * says that each record is one, so that the words above them are titles.
   */
  public Schema schema(Form form, Depth depth, boolean numbers) {
    int top = Math.max(0, input.stated.skipLines());
    boolean header = input.stated.header() == Header.PRESENT;
    if (header) {
      FirstRows rows = input.words().rows;
      boolean hinted = input.hasHint() && top == 0;
      top = rows.linesAbove(rows.nextFilled(hinted && form.syntax() == Syntax.CSV ? 1 : 0));
    } else if (numbers && input.stated.header() == Header.OPEN && !form.isWrapped()) {
      top += form.syntax() == Syntax.COUNTS ? 0 : titlesAboveNumbers();
    }
    boolean hasRows = header && form.syntax() != Syntax.JSON;
    int headerRows = hasRows ? Math.max(1, input.stated.headerRows()) : 0;
    return new Schema(input, form, top, headerRows, Unnamed.OPEN, depth);
  }

  /** Lines of words with no digit are titles. NA is data. */
  private int titlesAboveNumbers() {
    FirstRows rows = input.words().rows;
    int titles = 0;
    int end = Math.min(rows.size(), MOST_TITLES);
    for (int row = rows.nextFilled(0); row < end; row = rows.nextFilled(row + 1)) {
      if (rows.hasDigit(row) || CellKind.of(rows.unquoted(rows.line(row))) != CellKind.TEXT) {
        break;
      }
      titles = row + 1;
    }
    return titles;
  }
}
