package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.key.FormatOptions;
import bigcount.key.Syntax;
import java.util.ArrayList;
import java.util.List;

/** The access logs of Apache and nginx. The dialect's one setting is the --log-format, if any. */
record LogFormat() implements RecordFormat {
  /** Of a combined line's quoted columns, the request is the first and the agent the third. */
  private static final int AGENT_COLUMN = 2;

  private static final int MOST_QUOTED_COLUMNS = 8;

  @Override
  public boolean claims(FileStart file) {
    return file.syntax() == Syntax.LOG;
  }

  @Override
  public Layout layout(FileStart file) {
    String format = file.spec.format().logFormat();
    Dialect dialect =
        Dialect.of(FormatOptions.NO_DELIMITER, format == null ? List.of() : List.of(format));
    LogTemplate template = template(dialect);
    List<Column> columns = new ArrayList<>();
    List<Column> wanted = new ArrayList<>();
    List<String> fields = file.spec.fields();
    for (String field : fields) {
      if (Column.isWholeRecord(field)) {
        columns.add(Column.numbered(field));
        continue;
      }
      // --day reads the time itself, as far as the day.
      boolean isDay = !file.spec.filters().days().isEmpty() && columns.size() == fields.size() - 1;
      Column column = template.column(isDay ? LogField.DAY.label() : field);
      wanted.add(column);
      columns.add(isDay ? new Column(column.name(), column.number(), TimePart.NONE) : column);
    }
    int body = file.spec.header() ? file.head.nextLine(0) : file.start;
    Layout layout = file.layout(this, dialect, columns, body, body > file.start ? 1 : 0);
    if (format != null && !wanted.isEmpty()) {
      refuseMissingColumns(file, layout, wanted);
    }
    for (Column column : wanted) {
      if (format == null && LogTemplate.variableOf(column) >= LogTemplate.REFERER) {
        refuseMovedAgent(file, layout);
      }
    }
    return layout;
  }

  private static LogTemplate template(Dialect dialect) {
    return dialect.settings().isEmpty()
        ? LogTemplate.COMBINED
        : LogFormatParser.parse(dialect.settings().get(0));
  }

  /** One line that ends early was cut short, but if all do, any of the columns may be missing. */
  private static void refuseMissingColumns(FileStart file, Layout layout, List<Column> wanted) {
    Records rows = FirstRows.of(file, layout).records;
    LogFields fields = new LogFields(template(layout.dialect()), wanted);
    fields.find(rows, new Slices[0]);
    int fitting = rows.size - rows.rowsOf(Batch.NONE);
    if (fitting > 0 && fields.cutLines() == fitting && fitting * 2 > rows.size) {
      throw new Failure(
          "the lines of "
              + file.name
              + " end before the --log-format does; give the string that wrote this file");
    }
  }

  /** A client may send any referer and agent, so only many lines together show which is which. */
  private static void refuseMovedAgent(FileStart file, Layout layout) {
    Records rows = FirstRows.of(file, layout).records;
    int[] agents = new int[MOST_QUOTED_COLUMNS];
    for (int row = 0; row < rows.size; row++) {
      int to = rows.to[row];
      int at = Search.indexOf(rows.bytes, rows.from[row], to, ']');
      for (int column = 0; column < agents.length && at < to; column++) {
        int start = Search.indexOf(rows.bytes, at, to, '"') + 1;
        at = LogText.closingQuote(rows.bytes, start, to) + 1;
        agents[column] += at <= to && looksLikeAgent(rows.bytes, start, at) ? 1 : 0;
      }
    }
    for (int column = 1; column < agents.length; column++) {
      if (2 * agents[column] > rows.size && agents[column] > 2 * agents[AGENT_COLUMN]) {
        throw new Failure(
            file.name
                + " has its referer and agent elsewhere than a combined log; give the server's"
                + " own format string to --log-format");
      }
    }
  }

  /** Whether it starts as Mozilla/5.0 or curl/8 do. */
  private static boolean looksLikeAgent(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && (Ascii.isLetter(bytes[at]) || bytes[at] == '-')) {
      at++;
    }
    return at > from && LogText.fits(bytes, at, to, "/0");
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return columns.isEmpty() ? null : new LogFields(template(layout.dialect()), columns);
  }
}
