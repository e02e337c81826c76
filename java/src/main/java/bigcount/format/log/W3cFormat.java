package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.format.Column;
import bigcount.format.ColumnNames;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.NamedFields;
import bigcount.format.Preamble;
import bigcount.format.log.LogVariable.Shape;
import bigcount.format.table.CellCutter;
import bigcount.format.table.Dialect;
import bigcount.format.table.WordCutter;
import bigcount.io.source.Head;
import bigcount.value.Type;
import bigcount.value.time.TimeStyle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The W3C extended log of IIS and CloudFront, whose #Fields line names the columns; and the logs of
 * Zeek, whose #fields line does.
 *
 * @param widths how many columns the #Fields lines among the file's first bytes name
 */
public record W3cFormat(
    int separator, String fieldsLine, List<Integer> widths, W3cDirectives directives)
    implements NamedFields {
  static final String FIELDS = "#Fields:";
  private static final String ZEEK_FIELDS = "#fields";

  /** Whether the directives from a place on name the columns. */
  public static boolean opens(Head head, int start) {
    return header(head, start) >= 0;
  }

  /** For a head that {@link #opens} so. */
  public static W3cFormat of(Head head, int start) {
    byte[] bytes = head.bytes();
    int header = header(head, start);
    Set<Integer> widths = new LinkedHashSet<>();
    for (int at = header; at < head.size(); at = head.nextLine(at)) {
      if (isFieldsLine(bytes, at, head.size())) {
        widths.add(namesIn(text(bytes, at, head.nextLine(at))).size());
      }
    }
    String line = text(bytes, header, head.nextLine(header));
    int body = bodyStart(head, start);
    String row = text(bytes, body, head.nextLine(body));
    String separator =
        line.startsWith(ZEEK_FIELDS)
            ? line.substring(ZEEK_FIELDS.length(), FIELDS.length())
            : row.contains("\t") ? "\t" : line.contains(",") ? "," : " ";
    List<String> top = text(bytes, start, body).lines().toList();
    List<String> cells = List.of(row.split("[" + separator + "]"));
    W3cDirectives directives = W3cDirectives.of(top, new ColumnNames(namesIn(line)), cells);
    return new W3cFormat(separator.charAt(0), line, List.copyOf(widths), directives);
  }

  public static Preamble preamble(Head head, int start) {
    int header = header(head, start);
    return Preamble.of(head, header, head.nextLine(header), bodyStart(head, start), 0);
  }

  /** Where a server started twice before its first request, the later line counts; -1 for none. */
  private static int header(Head head, int start) {
    int header = -1;
    for (int at = start, body = bodyStart(head, start); at < body; at = head.nextLine(at)) {
      header = isFieldsLine(head.bytes(), at, body) ? at : header;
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

  static boolean isFieldsLine(byte[] bytes, int from, int to) {
    int mark = from + ZEEK_FIELDS.length();
    return Ascii.has(bytes, from, to, FIELDS)
        || Ascii.has(bytes, from, to, ZEEK_FIELDS)
            && mark + 2 < to
            && "\t,;|".indexOf(bytes[mark]) >= 0
            && Ascii.isLetter(bytes[mark + 1]);
  }

  static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.UTF_8).strip();
  }

  private static List<String> namesIn(String line) {
    // Behind Zeek's word stands its separator, and behind the other a colon.
    char mark = line.startsWith(ZEEK_FIELDS) ? line.charAt(ZEEK_FIELDS.length()) : '\t';
    String list = line.substring(FIELDS.length()).replace(mark, ' ').strip();
    return List.of(list.split(list.contains(",") ? " *, *" : " +"));
  }

  /** The fields that a #Fields line of this log names. */
  LogNames fields(String line) {
    List<LogVariable> variables = new ArrayList<>();
    for (String name : namesIn(line)) {
      String meaning = (isZeek() ? LogField.ZEEK : LogField.W3C) + name.toLowerCase(Locale.ROOT);
      boolean isSize = meaning.equals("#sc-bytes") || meaning.equals("#bytes");
      Shape shape = isSize ? Shape.SIZE : meaning.equals("#sc-status") ? Shape.STATUS : Shape.WORD;
      meaning = meaning.equals("#time-taken") ? directives.unit() : meaning;
      variables.add(new LogVariable(name, meaning, shape));
    }
    return new LogNames(variables);
  }

  boolean isZeek() {
    return fieldsLine.startsWith(ZEEK_FIELDS);
  }

  /** Whether the day of a row is known. */
  boolean isDated() {
    return isZeek() || directives.rowsHaveDates() || !directives.date().isEmpty();
  }

  @Override
  public String description() {
    return isZeek() ? "Zeek log" : "W3C log";
  }

  @Override
  public List<String> names() {
    return fields(fieldsLine).all();
  }

  @Override
  public Column column(String name) {
    return column(name, fields(fieldsLine));
  }

  /** By its usual name, its own name or its number. */
  Column column(String name, LogNames fields) {
    if (name.matches("-?[0-9]{1,9}")) {
      int number = Integer.parseInt(name);
      int cell = number < 0 ? fields.variables().size() + number : number - 1;
      return cell >= 0 && cell < fields.variables().size() ? fields.column(name, cell) : null;
    }
    Column column = fields.column(name);
    boolean isTime = column != null && column.type() == Type.TIME;
    boolean utc = isTime && directives.isUtc() && !isZeek() && isDated();
    return utc ? column.withTimes(TimeStyle.OPEN.inUtc()) : column;
  }

  @Override
  public Cutter newCutter() {
    return isZeek() || separator == '\t'
        ? new Dialect(separator, false, false, false).newCutter()
        : new WordCutter(separator);
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new W3cFields(this, (CellCutter) cutter, columns);
  }
}
