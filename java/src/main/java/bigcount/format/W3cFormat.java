package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.key.Syntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The W3C extended log of IIS and CloudFront, whose #Fields line names the columns. The dialect's
 * settings are the different #Fields lines among the file's first bytes.
 */
record W3cFormat() implements RecordFormat {
  static final String FIELDS = "#Fields:";

  @Override
  public boolean claims(FileStart file) {
    boolean asked = file.syntax() == Syntax.LOG && file.spec.format().logFormat() == null;
    if (!asked && !file.decidesFormat()) {
      return false;
    }
    return fieldsLine(file, file.start, bodyStart(file)) < bodyStart(file);
  }

  @Override
  public Layout layout(FileStart file) {
    byte[] bytes = file.head.bytes();
    int body = bodyStart(file);
    // Where a server started twice before its first request, the later line counts.
    int header = fieldsLine(file, file.start, body);
    while (fieldsLine(file, file.head.nextLine(header), body) < body) {
      header = fieldsLine(file, file.head.nextLine(header), body);
    }
    Set<String> lines = new LinkedHashSet<>();
    int size = file.head.size();
    for (int at = header; at < size; at = fieldsLine(file, file.head.nextLine(at), size)) {
      lines.add(W3cColumns.text(bytes, at, file.head.nextLine(at)));
    }
    W3cColumns names = new W3cColumns(lines.iterator().next());
    List<Column> columns = new ArrayList<>();
    for (String field : file.spec.fields()) {
      Column column = Column.isWholeRecord(field) ? Column.numbered(field) : names.column(field);
      if (column == null) {
        throw new Failure(
            file.name + " has no field '" + field + "'; choose from " + names.describe());
      }
      columns.add(column);
    }
    int rowEnd = file.head.nextLine(body);
    boolean tabs = Search.indexOf(bytes, body, rowEnd, '\t') < rowEnd;
    int separator = tabs ? '\t' : names.hasCommas ? ',' : ' ';
    return new Layout(
        this,
        Dialect.of(separator, List.copyOf(lines)),
        columns,
        Arrays.copyOf(bytes, body),
        Search.count(bytes, 0, body, '\n') + (bytes[body - 1] == '\n' ? 0 : 1),
        Arrays.copyOfRange(bytes, header, file.head.nextLine(header)),
        false);
  }

  /** Where the directives and empty lines at the top end. */
  private static int bodyStart(FileStart file) {
    int at = file.start;
    while (at < file.head.size() && "#\r\n".indexOf(file.head.bytes()[at]) >= 0) {
      at = file.head.nextLine(at);
    }
    return at;
  }

  /** The first #Fields line in a range of lines, or its end. */
  private static int fieldsLine(FileStart file, int from, int to) {
    int at = from;
    while (at < to && !Ascii.has(file.head.bytes(), at, to, FIELDS)) {
      at = file.head.nextLine(at);
    }
    return at;
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return new W3cFields(layout.dialect(), columns);
  }
}
