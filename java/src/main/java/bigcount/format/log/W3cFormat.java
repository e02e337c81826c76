package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.NamedFields;
import bigcount.format.Preamble;
import bigcount.io.source.Head;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The W3C extended log of IIS and CloudFront, whose #Fields line names the columns; and the logs of
 * Zeek, whose #fields line does.
 *
 * @param fieldsLines the different #Fields lines among the file's first bytes, the header first
 */
public record W3cFormat(int separator, List<String> fieldsLines, W3cDirectives directives)
    implements NamedFields {
  static final String FIELDS = "#Fields:";
  static final String ZEEK_FIELDS = "#fields";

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
    String header = lines.iterator().next();
    if (header.startsWith(ZEEK_FIELDS)) {
      return new W3cFormat(
          header.charAt(ZEEK_FIELDS.length()), List.copyOf(lines), W3cDirectives.ZEEK);
    }
    int body = bodyStart(head, start);
    int rowEnd = head.nextLine(body);
    boolean tabs = Search.indexOf(head.bytes(), body, rowEnd, '\t') < rowEnd;
    W3cColumns columns = new W3cColumns(header, W3cDirectives.ZEEK);
    String separator = tabs ? "\t" : columns.hasCommas ? "," : " ";
    String[] cells = W3cColumns.text(head.bytes(), body, rowEnd).split(separator);
    int taken = columns.indexOf("time-taken");
    boolean fractions =
        columns.indexOf("x-edge-location") != W3cColumns.NONE
            || taken != W3cColumns.NONE
                && cells.length == columns.names.size()
                && cells[taken].contains(".");
    List<String> top = W3cColumns.text(head.bytes(), start, body).lines().toList();
    return new W3cFormat(separator.charAt(0), List.copyOf(lines), W3cDirectives.of(top, fractions));
  }

  W3cColumns header() {
    return new W3cColumns(fieldsLines.get(0), directives);
  }

  /** For --explain. */
  public String description() {
    return header().isZeek ? "Zeek log" : "W3C log";
  }

  static boolean isFieldsLine(byte[] bytes, int from, int to) {
    int mark = from + ZEEK_FIELDS.length();
    return Ascii.has(bytes, from, to, FIELDS)
        || Ascii.has(bytes, from, to, ZEEK_FIELDS)
            && mark + 2 < to
            && "\t,;|".indexOf(bytes[mark]) >= 0
            && Ascii.isLetter(bytes[mark + 1]);
  }

  public static Preamble preamble(Head head, int start) {
    int header = header(head, start);
    return Preamble.of(head, header, head.nextLine(header), bodyStart(head, start), 0);
  }

  @Override
  public List<String> names() {
    return header().knownNames();
  }

  @Override
  public Column column(String name) {
    return header().column(name);
  }

  @Override
  public String whyNo(String name, String inputName) {
    return inputName
        + " has no field '"
        + name
        + "'; choose from "
        + Utf8.visible(String.join(", ", names()));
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
    while (at < to && !isFieldsLine(head.bytes(), at, to)) {
      at = head.nextLine(at);
    }
    return at;
  }

  @Override
  public boolean isTime(Column column) {
    return header().isDated()
        && column.steps().isEmpty()
        && LogField.named(column.name()) == LogField.TIME;
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new W3cFields(this, columns);
  }
}
