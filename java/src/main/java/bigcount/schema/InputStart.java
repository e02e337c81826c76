package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.format.table.Dialect;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.format.wrapper.Wrapper;
import bigcount.io.source.Head;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What the rules have to go by: an input's name, its first bytes, and the options stated for it.
 */
public final class InputStart {
  /** The separators that are looked for. */
  static final String SEPARATORS = ",;\t|";

  private static final String SEPARATOR_HINT = "sep=";
  private static final List<String> PACKINGS = List.of(".gz", ".zst", ".bz2", ".xz");

  public final String name;
  public final Head head;
  public final Reading stated;
  public final Place place;

  /** The stated one, or the one that is tried in its place. */
  public final Form form;

  /** Where the rows start, behind a byte order mark and the lines that are known to be skipped. */
  final int start;

  /** What a first line such as sep=; names. Spreadsheets read and write one. */
  final int hintedSeparator;

  /** In lower case, and without the ending of any compression. */
  private final String plainName;

  private final Map<List<Object>, Table> tablesByDialect = new HashMap<>();
  private List<Table> ranked;
  private LogChoice log;

  public InputStart(String name, Head head, Reading stated, Place place) {
    this(name, head, stated, place, head.isDocument() ? Form.of(Syntax.JSON) : stated.form());
  }

  private InputStart(String name, Head head, Reading stated, Place place, Form form) {
    this.form = form;
    this.place = place;
    this.name = name;
    this.head = head;
    this.stated = stated;
    String lower = (head.name().isEmpty() ? name : head.name()).toLowerCase(Locale.ROOT);
    int dot = Math.max(0, lower.lastIndexOf('.'));
    plainName = PACKINGS.contains(lower.substring(dot)) ? lower.substring(0, dot) : lower;
    start = startOfLine(stated.skipLines());
    int mark = head.textStart() + SEPARATOR_HINT.length();
    int lineEnd = mark + (head.byteAt(mark + 1) == '\r' ? 2 : 1);
    boolean hinted = Ascii.has(head.bytes(), head.textStart(), head.size(), SEPARATOR_HINT);
    boolean oneMark = head.byteAt(mark) < 0x80 && head.byteAt(lineEnd) == '\n';
    hintedSeparator = hinted && oneMark ? head.byteAt(mark) : RecordFormat.NO_SEPARATOR;
  }

  /** The lines from a place on, without their wrapper. */
  public Head inside(Wrapper wrapper, int from) {
    if (wrapper != null && wrapper != Wrapper.NONE) {
      return WrappedFormat.linesInside(wrapper, head, from);
    }
    byte[] bytes =
        from == 0 ? head.bytes() : Arrays.copyOfRange(head.bytes(), from, head.bytes().length);
    return new Head(bytes, head.size() - from, head.complete());
  }

  /** Which log it is, if it is read as one. */
  public LogChoice log() {
    log = log == null ? new LogChoice(this, start) : log;
    return log;
  }

  /** As if the user had stated this form. */
  public InputStart withForm(Form other) {
    return new InputStart(name, head, stated, place, other);
  }

  /** A refusal that names two readings, and says where their options go. */
  public Failure twoReadings(String message) {
    String behind = "behind --input " + (place.number() + 1);
    if (place.isAmongOthers()) {
      return new Failure(message + " (" + behind + ", if it is for this input alone)");
    }
    return new Failure(place.role() == Place.Role.APART ? message + ", " + behind : message);
  }

  /** Whether the first line has a mark at which a form would cut it. */
  public boolean startsWithCellsOf(Form other) {
    String marks = other.syntax() == Syntax.CSV ? SEPARATORS + '"' : "";
    String line = Ascii.text(head.bytes(), start, head.nextLine(start));
    return (other.hasSeparator() ? IntStream.of(other.separator()) : marks.chars())
        .anyMatch(mark -> line.indexOf(mark) >= 0);
  }

  /** Where the input goes on below so many lines. */
  int startOfLine(int lines) {
    int at = head.textStart();
    for (int left = lines; left > 0 && at < head.size(); left--) {
      at = head.nextLine(at);
    }
    if (lines > 0 && at == head.size() && !head.complete()) {
      String limit = " must end within the limit of " + Sizes.describe(Head.SIZE);
      throw new Failure(
          name + ": the skipped lines" + limit + "; cut them off with tail -n +" + (lines + 1L));
    }
    return at;
  }

  /**
   * Whether its name, or that of the file in an archive, ends so before any compression's ending.
   */
  public boolean isNamed(String extension) {
    return plainName.endsWith(extension);
  }

  Failure headerTooLong() {
    String problem = ": no header row ends within the first " + Sizes.describe(Head.SIZE);
    return new Failure(name + problem + "; look for an unclosed quote");
  }

  /** Whether the user or the name says that it is CSV. */
  boolean isCsv() {
    return form.syntax() == Syntax.CSV || form.syntax() == Syntax.OPEN && isNamed(".csv");
  }

  /** Whether the user, the name or a first line says that it is a table. */
  boolean isDeclaredTable() {
    boolean byOption = form.syntax() == Syntax.CSV || form.syntax() == Syntax.TSV;
    return byOption || isNamed(".csv") || isNamed(".tsv") || hasHint();
  }

  boolean hasHint() {
    return hintedSeparator != RecordFormat.NO_SEPARATOR;
  }

  static boolean isUsual(int separator) {
    return SEPARATORS.indexOf(separator) >= 0;
  }

  /** Whether a line has an odd number of quotes, as the first of a cell of several lines has. */
  boolean hasOddQuotes() {
    FirstRows lines = words().rows;
    for (int row = 0; row < lines.size(); row++) {
      if (Search.count(head.bytes(), lines.startOf(row), lines.startOf(row + 1), '"') % 2 == 1) {
        return true;
      }
    }
    return false;
  }

  /** The rows from a place on; with no dialect, between blanks. */
  Table tableFrom(int from, Dialect dialect) {
    List<Object> key =
        dialect == null
            ? List.of(from)
            : List.of(from, dialect.separator(), dialect.quoted(), dialect.padded());
    if (!tablesByDialect.containsKey(key)) {
      tablesByDialect.put(key, new Table(this, new FirstRows(head, from, dialect)));
    }
    return tablesByDialect.get(key);
  }

  /** The rows with their fields between blanks. */
  Table words() {
    return tableFrom(start, null);
  }

  Table table(int separator, boolean quoted) {
    int from = hasHint() ? Math.max(start, startOfLine(1)) : start;

    Table plain = tableFrom(from, new Dialect(separator, quoted, false, form.escapes()));
    // A blank before a quote moves the cells, so the rows are cut again if the table has such
    // blanks.
    boolean padded = plain.widths.agreeing() > 0 && plain.rows.isPadded(plain.widths.firstRow());
    return padded ? tableFrom(from, plain.rows.dialect.withPadding()) : plain;
  }

  /** The rows with their quotes read, unless those are broken and the rows agree better without. */
  Table table(int separator) {
    if (form.syntax() == Syntax.LINES) {
      return table(separator, false);
    }
    Table quoted = table(separator, true);
    if (quoted.rows.quoting() != FirstRows.Quoting.BROKEN) {
      return quoted;
    }
    Table plain = table(separator, false);
    boolean better = plain.widths.agreeing() > 2 * quoted.widths.agreeing();
    return better || plain.widths.nearlyAllAgree() ? plain : quoted;
  }

  /** A table for each separator that the rows hold, the likeliest first. */
  List<Table> tables() {
    if (ranked == null) {
      ranked = new ArrayList<>();
      for (char separator : SEPARATORS.toCharArray()) {
        boolean held = Search.indexOf(head.bytes(), start, head.size(), separator) < head.size();
        if (held && table(separator).widths.agreeing() > 0) {
          ranked.add(table(separator));
        }
      }
      ranked.sort((one, other) -> Long.compare(other.rank(), one.rank()));
    }
    return ranked;
  }

  /** The table that the rows are by themselves, or null. */
  Table evidentTable() {
    for (Table table : JsonFormat.opens(head, start) ? List.<Table>of() : tables()) {
      if (table.isEvident()) {
        return table;
      }
    }
    return null;
  }

  /** "CSV (Macintosh)" with a newline in some cell would pass for one long header. */
  void refuseRowsEndedByReturns() {
    byte[] bytes = head.bytes();
    boolean quoted = false;
    for (int at = start; at + 1 < head.size() && bytes[at] != '\n'; at++) {
      quoted ^= bytes[at] == '"';
      if (bytes[at] == '\r' && bytes[at + 1] != '\n' && bytes[at + 1] != '\r' && !quoted) {
        throw new Failure(
            name + " ends its rows with bare carriage returns; pass it through tr '\\r' '\\n'");
      }
    }
  }
}
