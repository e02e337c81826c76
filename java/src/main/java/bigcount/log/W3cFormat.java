package bigcount.log;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.field.Field;
import bigcount.records.Column;
import bigcount.records.Cutter;
import bigcount.records.FieldFinder;
import bigcount.records.Preamble;
import bigcount.records.RecordFormat;
import bigcount.source.Head;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The W3C extended log of IIS and CloudFront, whose #Fields line names the columns.
 *
 * @param fieldsLines the different #Fields lines among the file's first bytes, the header first
 */
public record W3cFormat(int separator, List<String> fieldsLines) implements RecordFormat {
  static final String FIELDS = "#Fields:";

  /** Whether the directives from a place on name the columns. */
  public static boolean opens(Head head, int start) {
    int body = bodyStart(head, start);
    return fieldsLine(head, start, body) < body;
  }

  /** For a head that {@link #opens} so. */
  public static W3cFormat of(Head head, int start) {
    Set<String> lines = new LinkedHashSet<>();
    int size = head.size();
    for (int at = header(head, start); at < size; at = fieldsLine(head, head.nextLine(at), size)) {
      lines.add(W3cColumns.text(head.bytes(), at, head.nextLine(at)));
    }
    int body = bodyStart(head, start);
    int rowEnd = head.nextLine(body);
    boolean tabs = Search.indexOf(head.bytes(), body, rowEnd, '\t') < rowEnd;
    boolean commas = new W3cColumns(lines.iterator().next()).hasCommas;
    return new W3cFormat(tabs ? '\t' : commas ? ',' : ' ', List.copyOf(lines));
  }

  public static Preamble preamble(Head head, int start) {
    int header = header(head, start);
    return Preamble.of(head, header, head.nextLine(header), bodyStart(head, start), 0);
  }

  /** Every name that may be asked for. */
  public List<String> names() {
    return new W3cColumns(fieldsLines.get(0)).knownNames();
  }

  public List<Column> columns(List<Field> fields, String inputName) {
    W3cColumns header = new W3cColumns(fieldsLines.get(0));
    List<Column> columns = new ArrayList<>();
    for (Field field : fields) {
      Column column = field.isWholeRecord() ? field.numberedColumn() : header.column(field);
      if (column == null) {
        String known = Utf8.visible(String.join(", ", names()));
        throw new Failure(
            inputName + " has no field '" + field.typed() + "'; choose from " + known);
      }
      columns.add(column);
    }
    return columns;
  }

  /** Where a server started twice before its first request, the later line counts. */
  private static int header(Head head, int start) {
    int body = bodyStart(head, start);
    int header = fieldsLine(head, start, body);
    while (fieldsLine(head, head.nextLine(header), body) < body) {
      header = fieldsLine(head, head.nextLine(header), body);
    }
    return header;
  }

  /** Where the directives and empty lines at the top end. */
  private static int bodyStart(Head head, int start) {
    int at = start;
    while (at < head.size() && "#\r\n".indexOf(head.bytes()[at]) >= 0) {
      at = head.nextLine(at);
    }
    return at;
  }

  /** The first #Fields line in a range of lines, or its end. */
  private static int fieldsLine(Head head, int from, int to) {
    int at = from;
    while (at < to && !Ascii.has(head.bytes(), at, to, FIELDS)) {
      at = head.nextLine(at);
    }
    return at;
  }

  @Override
  public boolean isTime(Column column) {
    W3cColumns header = new W3cColumns(fieldsLines.get(0));
    boolean dated =
        header.indexOf("date") != W3cColumns.NONE || header.indexOf("date-time") != W3cColumns.NONE;
    return dated && column.steps().isEmpty() && LogField.named(column.name()) == LogField.TIME;
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new W3cFields(this, columns);
  }
}
