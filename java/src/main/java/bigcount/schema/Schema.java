package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.format.Column;
import bigcount.format.ColumnNames;
import bigcount.format.CountsFormat;
import bigcount.format.LineFormat;
import bigcount.format.ListFormat;
import bigcount.format.NamedFields;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Width;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.LogFormat;
import bigcount.format.log.LogfmtFormat;
import bigcount.format.log.W3cFormat;
import bigcount.format.table.BlankFormat;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.io.source.Head;
import bigcount.schema.Reading.Unnamed;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One input as the sniffer reads it: its format, its header, its fields, and what is left open. It
 * measures what the sniffer has decided, and guesses nothing. The types of the fields hold for a
 * whole job, and so are in the {@link JobSchema}.
 */
public final class Schema {
  /** How far the records are taken apart. */
  public enum Depth {
    /** They are lines, unless the user says CSV. */
    LINES,
    /** They are kept whole, with the cells that span lines. */
    RECORDS,
    /** They have fields by position. */
    CELLS,
    /** They have fields by name, and so must fit the header. */
    NAMES
  }

  public final InputStart input;
  public final Form form;
  public final Depth depth;

  /** That of the lines inside any wrapper. */
  public final RecordFormat format;

  public final Preamble preamble;

  /** Each name in the place of its column; none unless it is a table with a header. */
  public final ColumnNames header;

  /** How many columns the header reaches over. */
  public final int namedColumns;

  public final List<Doubt> doubts = new ArrayList<>();

  /** What the user should hear of the reading, although it stops nothing. */
  public final List<String> remarks = new ArrayList<>();

  /** Null unless the input is read as a table. They start at the header, if there is one. */
  private final FirstRows rows;

  /** How many lines stand above the header, or above the data if there is none. */
  final int skippedLines;

  /** 0 if there is no header. */
  final int headerRows;

  final Unnamed unnamed;

  /** The lines of JSON, logfmt or a log, without their wrapper; else null. */
  private final Head lines;

  Schema(
      InputStart input, Form form, int skippedLines, int headerRows, Unnamed unnamed, Depth depth) {
    this.input = input;
    this.form = form;
    this.skippedLines = skippedLines;
    this.unnamed = unnamed;
    this.depth = depth;
    Head head = input.head;
    int start = input.startOfLine(skippedLines);
    this.headerRows = start < head.size() ? headerRows : 0;
    boolean fields = depth.compareTo(Depth.CELLS) >= 0;
    boolean cut = fields || depth == Depth.RECORDS && form.hasSeparator();
    boolean table = form.syntax() == Syntax.CSV || form.syntax().mayBeTable() && cut;
    rows = table && !form.isWrapped() ? tableRows(start) : null;
    preamble = form.isW3c() ? W3cFormat.preamble(head, start) : preamble(start);

    lines = form.syntax().describesLines() ? input.inside(form.wrapper(), bodyStart()) : null;
    if (rows == null) {
      format = form.isW3c() ? W3cFormat.of(head, start) : lineFormat(fields);
      header = ColumnNames.NONE;
      namedColumns = 0;
      if (format instanceof JsonFormat json && !json.advice().isEmpty()) {
        String advice = json.advice() + ", and for the object itself --records .";
        doubt(Doubt.Part.NAMES, input.name + " is one JSON object" + advice);
      }
      return;
    }
    if (fields && form.syntax() == Syntax.CSV) {
      input.refuseRowsEndedByReturns();
    }
    List<String> names = new ArrayList<>(preamble.hasHeader() ? rows.names(0).names() : List.of());
    Width width = width(names.size());
    format =
        rows.isBetweenBlanks()
            ? new BlankFormat(width)
            : new SeparatedFormat(rows.dialect, width, doubtsQuotes());
    if (unnamed == Unnamed.FIRST) {
      names.addAll(0, Collections.nCopies(width.cells() - names.size(), ""));
    }
    namedColumns = names.size();
    // If it is open which column has no name, none is known to have one.
    boolean shifted = unnamed == Unnamed.OPEN && width.cells() > names.size();
    header = shifted ? ColumnNames.NONE : new ColumnNames(names);
  }

  /**
   * A blank behind every separator of the header, or else of all the first rows, belongs to the
   * separator, except as in cut.
   */
  private FirstRows tableRows(int start) {
    if (!form.hasSeparator()) {
      return input.tableFrom(start, null).rows;
    }
    boolean quoted = form.syntax() == Syntax.CSV;
    FirstRows plain =
        input.tableFrom(start, new Dialect(form.separator(), quoted, false, form.escapes())).rows;
    int first = headerRows > 0 ? 0 : plain.nextPlain(0);
    boolean asCut = form.syntax() == Syntax.LINES && headerRows == 0;
    String second = asCut || first == plain.size() ? null : plain.value(first, 2);
    if (second == null || !second.startsWith(" ")) {
      return plain;
    }
    // A quote behind the first blank may hide separators that have none.
    FirstRows padded = input.tableFrom(start, plain.dialect.withPadding()).rows;
    boolean shown = first < padded.size() && padded.isPadded(first);
    return shown && (headerRows > 0 || padded.staysPadded(first)) ? padded : plain;
  }

  private Preamble preamble(int start) {
    Head head = input.head;
    int body = start;
    int headerEnd = start;
    for (int row = 1; row <= headerRows && body < head.size(); row++) {
      body = rows == null ? head.nextLine(body) : row <= rows.size() ? rows.startOf(row) : -1;
      headerEnd = row == 1 ? body : headerEnd;
      if (body < 0 || body == head.size() && !head.complete()) {
        throw input.headerTooLong();
      }
    }
    int comments = 0;
    for (int at = head.textStart(); rows != null && at < start; at = head.nextLine(at)) {
      comments += head.byteAt(Ascii.skipBlanks(head.bytes(), at, start)) == '#' ? 1 : 0;
    }
    return Preamble.of(head, start, headerEnd, body, comments);
  }

  private RecordFormat lineFormat(boolean fields) {

    return switch (form.syntax()) {
      case JSON ->
          JsonFormat.of(input.name, lines, input.head.isDocument(), input.stated.records() != null);
      case LOGFMT -> new LogfmtFormat();
      case LOG -> new LogFormat(form.logFormat());
      case LIST -> new ListFormat(form.separator(), false);
      case COUNTS -> new CountsFormat();
      default -> fields ? new BlankFormat(Width.ANY) : new LineFormat();
    };
  }

  /** The header's width, unless nearly every row is wider; with no header, that of most rows. */
  private Width width(int names) {
    Widths body = Widths.of(rows, headerRows, 1);
    boolean agree =
        body.nearlyAllAgree() || names == 0 && !rows.isBetweenBlanks() && body.mostAgree();
    int usual = agree ? body.usual() : 0;
    if (rows.isBetweenBlanks()) {
      int cells = names > 0 && unnamed == Unnamed.OPEN ? names : usual;
      return new Width(cells, cells, depth == Depth.NAMES);
    }
    int cells = Math.max(names, usual);
    int filled = 0;
    for (int row = headerRows; row < rows.size() && filled < cells; row++) {
      filled = rows.width(row) <= cells ? Math.max(filled, rows.filledWidth(row)) : filled;
    }
    // Lines that are cut as in cut may be ragged, and a header of one cell may be a mere title.
    boolean regular = names > 1 || usual > 0 && form.syntax() != Syntax.LINES;
    boolean held = depth == Depth.NAMES || depth == Depth.CELLS && regular;
    return new Width(cells, filled == 0 ? cells : filled, held);
  }

  /** Whether quotes are text only because none of the first rows says otherwise. */
  private boolean doubtsQuotes() {
    boolean presumed = form.syntax() != Syntax.CSV && input.form.syntax() == Syntax.OPEN;
    if (!presumed || !InputStart.isUsual(form.separator())) {
      return false;
    }
    Table quoted = input.table(form.separator(), true);
    return quoted.widths.mostAgree() && quoted.rows.quoting() != FirstRows.Quoting.BROKEN;
  }

  void doubt(Doubt.Part part, String message) {
    doubts.add(new Doubt(part, message));
  }

  /** One of its formats with the wrapper around it. */
  public RecordFormat wrap(RecordFormat inside) {
    return form.isWrapped()
        ? new WrappedFormat(inside, form.wrapper(), input.stated.unwraps())
        : inside;
  }

  public int bodyStart() {
    return preamble.bytes().length;
  }

  /** Whether nothing stands below its header. */
  public boolean isEmpty() {
    return bodyStart() == input.head.size();
  }

  public boolean isTable() {
    return rows != null;
  }

  /** Whether each record names its own fields, as in JSON, so that any name may turn up. */
  public boolean hasMembers() {
    return form.syntax() == Syntax.JSON || form.syntax() == Syntax.LOGFMT;
  }

  /** Whether the first rows, the header or the format show a field of this name. */
  public boolean shows(String name) {
    if (format instanceof NamedFields log) {
      return log.column(name) != null;
    }
    return hasMembers() ? form.syntax().hasMember(lines, 0, name) : header.test(name);
  }

  /**
   * Fails if the first lines of a log show that these columns lie elsewhere than its format says.
   */
  public void check(List<Column> columns) {
    if (format instanceof LogFormat log) {
      log.refuseOtherLayout(input.name, lines, 0, columns);
    }
  }

  /** The column at a position, under the header's name for it. */
  public Column column(String field, int number) {
    int index = number < 0 ? header.names().size() + number : number - 1;
    boolean named = index >= 0 && index < header.names().size();
    return new Column(field, named ? header.names().get(index) : field, number, List.of());
  }

  /** Every field that the first rows show. */
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    if (format instanceof NamedFields log) {
      for (String name : log.names()) {
        columns.add(log.column(name));
      }
    } else if (hasMembers()) {
      boolean json = form.syntax() == Syntax.JSON;
      for (String name :
          json ? JsonFormat.firstNames(lines, 0) : LogfmtFormat.firstNames(lines, 0)) {
        columns.add(new Column(name, name, columns.size() + 1, List.of()));
      }
    } else if (rows != null) {
      int width = format.heldWidth();
      int end = width == 0 ? rows.size() : 0;
      for (int row = rows.nextPlain(0); row < end; row = rows.nextPlain(row + 1)) {
        width = Math.max(width, rows.width(row));
      }
      for (int number = 1; number <= Math.max(width, header.names().size()); number++) {
        columns.add(column(Integer.toString(number), number));
      }
    }
    return columns;
  }

  /**
   * A column with the styles that the user has stated. A log knows best how its own time is
   * written.
   */
  public Column styled(Column column) {
    TimeStyle times = input.stated.times();
    if (column.type() == Type.TIME) {
      times = times.withFormat(column.times().format());
    }
    NumberStyle open = form.separator() == ';' ? NumberStyle.UNSURE : NumberStyle.LIKELY_POINT;
    // A whole line may be a list, so only the user can give its commas a meaning.
    open = column.isWholeRecord() && column.steps().isEmpty() ? NumberStyle.BARE : open;
    return column
        .withTimes(column.times().isUtc() ? times.inUtc() : times)
        .withNumbers(input.stated.numbers() == null ? open : input.stated.numbers());
  }

  /**
   * What one of its {@link #columns} is known by in the whole job. Two columns may have the same
   * name.
   */
  public String keyOf(Column column) {
    int first = header.names().indexOf(column.name());
    boolean repeated = first >= 0 && first != column.number() - 1;
    return "\0" + column.name() + (repeated ? "\0" + column.number() : "");
  }
}
