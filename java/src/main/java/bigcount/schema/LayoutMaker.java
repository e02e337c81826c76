package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.format.Column;
import bigcount.format.ColumnNames;
import bigcount.format.CountsFormat;
import bigcount.format.Layout;
import bigcount.format.LineFormat;
import bigcount.format.ListFormat;
import bigcount.format.NamedFields;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.LogFormat;
import bigcount.format.log.LogfmtFormat;
import bigcount.format.log.W3cFormat;
import bigcount.format.table.BlankFormat;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.table.Width;
import bigcount.io.source.Head;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.NameHint;
import bigcount.query.OtherFields;
import bigcount.query.step.Steps;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.value.Type;
import bigcount.value.key.KeyShape.Origin;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the wanted fields of an input whose reading is decided. It measures, and guesses nothing.
 */
final class LayoutMaker {
  private final InputStart input;
  final Reading reading;
  final KeySpec spec;
  final Head head;
  private final Map<String, Column> types = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();
  private final Form form;

  /** Where the header starts, or else the data. */
  private final int start;

  private final boolean hasHeader;

  /** Null unless the input is read as a table. */
  private final FirstRows rows;

  /** The lines without their wrapper, and where they start. */
  private final Head lines;

  private final int linesStart;

  LayoutMaker(InputStart input, Reading reading, KeySpec spec, List<Column> jobFields) {
    for (Column field : jobFields) {
      types.put(field.field(), field);
    }
    for (Field field : spec.fields()) {
      asked.add(field.typed());
    }
    this.input = input;
    this.reading = reading;
    this.spec = spec;
    head = input.head;
    form = reading.form();
    start = input.startOfLine(reading.skipLines());
    boolean cells = spec.wantsFields() || form.hasSeparator() && spec.rows() != KeySpec.Rows.UNUSED;
    boolean wrapped = reading.wrapping().isWrapped();
    boolean isTable = form.syntax() == Syntax.CSV || form.syntax().mayBeTable() && cells;
    rows = isTable && !wrapped ? tableRows() : null;
    lines = input.inside(reading.wrapping().wrapper(), start).head;
    linesStart = wrapped ? 0 : start;
    hasHeader = reading.header() == Header.PRESENT && start < head.size();
  }

  /** A blank behind every separator of the first row belongs to the separator, except as in cut. */
  private FirstRows tableRows() {
    if (!form.hasSeparator()) {
      return input.rows(start, null);
    }
    boolean quoted = form.syntax() == Syntax.CSV;
    FirstRows plain =
        input.rows(start, new Dialect(form.separator(), quoted, false, form.escapes()));
    int first = reading.header() == Header.PRESENT ? 0 : plain.nextPlain(0);
    boolean asCut = form.syntax() == Syntax.LINES && reading.header() != Header.PRESENT;
    if (asCut || first == plain.size() || plain.width(first) == 1) {
      return plain;
    }
    // A quote behind the first blank may hide separators that have none.
    boolean mayBePadded = plain.value(first, 2).startsWith(" ");
    FirstRows padded =
        mayBePadded
            ? input.rows(start, new Dialect(form.separator(), quoted, true, form.escapes()))
            : plain;
    return first < padded.size() && padded.isPadded(first) ? padded : plain;
  }

  Layout layout() {
    List<Field> fields = spec.fields();
    // The names in JSON and logfmt are found record by record.
    if (spec.others().every() && form.syntax() != Syntax.JSON && form.syntax() != Syntax.LOGFMT) {
      fields.addAll(everyField());
    }
    return layout(fields);
  }

  /** The fields that need a type, as they are written. */
  List<Field> typedFields() {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Field field : spec.fields()) {
      fields.put(field.typed(), field.asWritten());
    }
    List<Field> all = new ArrayList<>(fields.values());
    all.addAll(spec.others().every() ? everyField() : List.of());
    return all;
  }

  /** What the job's types go by: a field as it was typed, or else its name. */
  String keyOf(Column column) {
    return asked.contains(column.field()) && !spec.others().every()
        ? column.field()
        : column.steps().isEmpty() ? column.name() : column.field();
  }

  boolean has(Field field) {
    if (field.isWholeRecord() || form.syntax() == Syntax.JSON || form.syntax() == Syntax.LOGFMT) {
      return true;
    }
    if (form.syntax() == Syntax.LOG) {
      return (isW3c() ? W3cFormat.of(head, start) : new LogFormat(form.logFormat()))
              .column(field.name())
          != null;
    }
    return field.isNumbered() || rows != null && (rows.size() == 0 || field.isIn(names(width())));
  }

  private List<Field> everyField() {
    List<Field> fields = knownFields();
    if (rows != null && !width().held()) {
      for (int row = 0; row < rows.size(); row++) {
        while (fields.size() < rows.width(row) && !rows.isBlank(row) && !rows.startsWithHash(row)) {
          fields.add(Field.of(Integer.toString(fields.size() + 1)));
        }
      }
      fields.add(
          new Field(
              OtherFields.BEYOND_LAST, Integer.toString(fields.size() + 1), false, List.of()));
    }
    OtherFields.checkCount(fields.size());
    return fields;
  }

  /** For other fields than the job's. */
  Layout layout(List<Field> fields) {
    if (rows != null) {
      return ofTable(fields);
    }
    if (isW3c()) {
      W3cFormat format = W3cFormat.of(head, start);
      return layout(format, W3cFormat.preamble(head, start), columns(fields, format));
    }
    int body = hasHeader ? head.nextLine(start) : start;
    if (hasHeader && body == head.size() && !head.complete()) {
      throw headerTooLong();
    }
    Preamble preamble = Preamble.of(head, start, body, body, 0);
    if (form.syntax() == Syntax.JSON) {
      JsonFormat.refuseOtherJson(input.name, lines, linesStart);
      return layout(new JsonFormat(), preamble, members(fields));
    }
    if (form.syntax() == Syntax.LOGFMT) {
      return layout(new LogfmtFormat(), preamble, members(fields));
    }
    if (form.syntax() == Syntax.LOG) {
      LogFormat format = new LogFormat(form.logFormat());
      int first = lines == head ? body : linesStart;
      format.refuseOtherLayout(input.name, lines, first, columns(spec.fields(), format));
      return layout(format, preamble, columns(fields, format));
    }
    RecordFormat format =
        switch (form.syntax()) {
          case LIST -> new ListFormat(form.separator(), spec.filters().onText());
          case COUNTS -> new CountsFormat();
          case BLANKS ->
              spec.wantsFields() ? new BlankFormat(new Width(0, 0, false)) : new LineFormat();
          default -> new LineFormat();
        };
    return layout(format, preamble, columns(fields, ColumnNames.NONE));
  }

  boolean isW3c() {
    return form.syntax() == Syntax.LOG && form.logFormat() == null;
  }

  /** Every field that the first rows show. */
  List<Field> knownFields() {
    List<Field> fields = new ArrayList<>();
    if (rows != null) {
      int first = hasHeader ? 0 : rows.nextPlain(0);
      int count =
          Math.max(width().cells(), first < rows.size() && !hasHeader ? rows.width(first) : 0);
      while (fields.size() < count) {
        fields.add(Field.of(Integer.toString(fields.size() + 1)));
      }
      return fields;
    }
    List<String> names =
        switch (form.syntax()) {
          case JSON -> JsonFormat.firstNames(lines, linesStart);
          case LOGFMT -> LogfmtFormat.firstNames(lines, linesStart);
          case LOG ->
              isW3c() ? W3cFormat.of(head, start).names() : new LogFormat(form.logFormat()).names();
          default -> List.of();
        };
    for (String name : names) {
      fields.add(new Field(name, name, true, List.of()));
    }
    return fields;
  }

  private Layout ofTable(List<Field> fields) {
    if (spec.wantsFields() && form.syntax() == Syntax.CSV) {
      input.refuseRowsEndedByReturns();
    }
    boolean wantsHeader = hasHeader || !spec.names().isEmpty();
    if (wantsHeader && rows.size() == 0 && start < head.size()) {
      throw headerTooLong();
    }
    int body = hasHeader ? rows.startOf(1) : start;
    int comments = 0;
    for (int at = head.textStart(); at < start; at = head.nextLine(at)) {
      comments += head.byteAt(Ascii.skipBlanks(head.bytes(), at, start)) == '#' ? 1 : 0;
    }
    Preamble preamble = Preamble.of(head, start, body, body, comments);
    Width width = width();
    RecordFormat format =
        rows.isBetweenBlanks()
            ? new BlankFormat(width)
            : new SeparatedFormat(rows.dialect, width, doubtsQuotes());
    return layout(format, preamble, columns(fields, names(width)));
  }

  private Failure headerTooLong() {
    String limit = Sizes.describe(Head.SIZE);
    return new Failure(
        input.name
            + ": no header row ends within the first "
            + limit
            + "; look for an unclosed quote");
  }

  /** The header's names, each in the place of its column. */
  private ColumnNames names(Width width) {
    List<String> names = new ArrayList<>(hasHeader ? rows.names(0).names() : List.of());
    if (reading.unnamed() == Unnamed.FIRST) {
      names.addAll(0, Collections.nCopies(width.cells() - names.size(), ""));
    }
    // If it is open which column has no name, none is known to have one.
    boolean shifted = reading.unnamed() == Unnamed.OPEN && width.cells() > names.size();
    return shifted ? ColumnNames.NONE : new ColumnNames(names);
  }

  /** The header's width, unless nearly every row is wider; with no header, that of most rows. */
  private Width width() {
    int first = hasHeader ? 1 : 0;
    Widths body = Widths.of(rows, first, 1);
    int names = hasHeader && rows.size() > 0 ? rows.names(0).names().size() : 0;
    int usual =
        body.nearlyAllAgree() || names == 0 && !rows.isBetweenBlanks() && body.mostAgree()
            ? body.usual()
            : 0;
    boolean named = names > 0 && spec.isAnsweredBy(rows.names(0));
    if (rows.isBetweenBlanks()) {
      int cells = names > 0 && reading.unnamed() == Unnamed.OPEN ? names : usual;
      return new Width(cells, cells, named);
    }
    int cells = Math.max(names, usual);
    int filled = 0;
    for (int row = first; row < rows.size() && filled < cells; row++) {
      filled = rows.width(row) <= cells ? Math.max(filled, rows.filledWidth(row)) : filled;
    }
    // Lines that are cut as cut does it may be ragged, and a header of one cell may be a mere
    // title.
    boolean held = named || names > 1 || usual > 0 && form.syntax() != Syntax.LINES;
    return new Width(cells, filled == 0 ? cells : filled, held && spec.wantsFields());
  }

  /** Whether quotes are text only because none of the first rows says otherwise. */
  private boolean doubtsQuotes() {
    if (form.syntax() == Syntax.CSV
        || input.stated.form().syntax() != Syntax.OPEN
        || InputStart.SEPARATORS.indexOf(form.separator()) < 0) {
      return false;
    }
    Table quoted = input.table(form.separator(), true);
    return quoted.widths.belowTitles().mostAgree()
        && quoted.rows.quoting() != FirstRows.Quoting.BROKEN;
  }

  private List<Column> columns(List<Field> fields, ColumnNames names) {
    List<Column> columns = new ArrayList<>();
    for (Field field : fields) {
      columns.add(column(field, names));
    }
    return columns;
  }

  private List<Column> columns(List<Field> fields, NamedFields format) {
    List<Column> columns = new ArrayList<>();
    for (Field field : fields) {
      Field own = field.among(name -> format.column(name) != null);
      Column column = field.isWholeRecord() ? null : format.column(own.name());
      if (column == null && !field.isWholeRecord()) {
        throw new Failure(
            format.whyNo(field.name(), input.name) + NameHint.of(field.name(), format.names()));
      }
      columns.add(
          column == null ? field.numberedColumn() : column.asField(field.typed(), own.steps()));
    }
    return columns;
  }

  private List<Column> members(List<Field> fields) {
    List<Column> columns = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Field field : fields) {
      Field own =
          field.among(
              name ->
                  form.syntax() == Syntax.JSON
                      ? JsonFormat.hasMember(lines, linesStart, name)
                      : LogfmtFormat.firstNames(lines, linesStart).contains(name));
      names.add(own.name());
      columns.add(
          field.isWholeRecord()
              ? field.numberedColumn()
              : new Column(field.typed(), own.name(), names.indexOf(own.name()) + 1, own.steps()));
    }
    return columns;
  }

  /** A file with no rows has no names either, and any column will do for it. */
  private Column column(Field field, ColumnNames header) {
    List<String> names = header.names();
    if (field.isNumbered() && !field.isIn(header)) {
      int index = field.number() < 0 ? names.size() + field.number() : field.number() - 1;
      boolean named = index >= 0 && index < names.size() && field.steps().isEmpty();
      return named
          ? new Column(field.typed(), names.get(index), field.number(), List.of())
          : field.numberedColumn();
    }
    Field own = field.among(header);
    int first = header.indexOf(own.name());
    int last = first < 0 ? first : names.lastIndexOf(names.get(first));
    if (last != first) {
      String advice = "choose one with --header and -f " + (first + 1) + " or -f " + (last + 1);
      throw new Failure(input.name + " has two columns named '" + field.name() + "'; " + advice);
    }
    return new Column(field.typed(), field.label(), Math.max(first, 0) + 1, own.steps());
  }

  private Layout layout(RecordFormat format, Preamble preamble, List<Column> columns) {
    boolean decodes = false;
    for (Column column : columns) {
      decodes |= Steps.decode(column.steps()) && spec.countedFields().contains(column.field());
    }
    Origin origin = format.quotesFields() || decodes ? Origin.QUOTED_FIELD : Origin.PLAIN;
    if (spec.isWholeRecord() && !spec.shape().isGrouped()) {
      origin = format.quotesLineEnds() ? Origin.QUOTED_RECORD : Origin.PLAIN;
    }
    boolean doubtsLastRow =
        rows != null
            && reading.footer() != 0
            && spec.readsNumbersFromFields()
            && !spec.others().every();
    List<Column> typed = new ArrayList<>();
    for (Column column : columns) {
      typed.add(typed(column, format));
    }
    List<Column> members = new ArrayList<>();
    if (spec.others().every()) {
      members.add(typed(new Column("", "\0", 1, List.of()), format));
      for (Column field : format.hasExactNames() ? types.values() : List.<Column>of()) {
        members.add(typed(new Column(field.field(), field.name(), 1, List.of()), format));
      }
    }
    return new Layout(
        reading.wrapping().around(format), preamble, typed, members, origin, doubtsLastRow);
  }

  /** What the user says counts most, and then what the format knows, as of its own time. */
  private Column typed(Column column, RecordFormat format) {
    Column job = types.get(keyOf(column));
    NumberStyle numbers = reading.numbers();
    if (numbers == null) {
      // A whole line may be a list, so only the user can give its commas a meaning.
      boolean line = column.isWholeRecord() && Steps.keepingText(column.steps()).isEmpty();
      numbers =
          line
              ? NumberStyle.BARE
              : job != null
                  ? job.numbers()
                  : form.separator() == ';' ? NumberStyle.UNSURE : NumberStyle.LIKELY_POINT;
    }
    if (form.syntax() == Syntax.JSON && numbers.decimalMark == ',' && !isNumeric(column)) {
      numbers = NumberStyle.LIKELY_POINT;
    }
    TimeStyle times = reading.times();
    boolean own = !times.format().isEmpty() && format.isTime(column.withSteps(List.of()));
    times =
        own || !column.times().format().isEmpty()
            ? times.withFormat(column.times().format())
            : times;
    times =
        job != null && times.order() == DateOrder.OPEN
            ? times.withOrder(job.times().order())
            : times;
    times = column.times().isUtc() ? times.inUtc() : times;
    Column styled =
        column
            .withNumbers(numbers)
            .withTimes(spec.comparesTime(column.field()) ? times.needingYear() : times);
    if (job != null && job.typeIsStated()) {
      return styled.withStatedType(job.type());
    }
    boolean known = column.type() != Type.OPEN && Steps.keepingText(column.steps()).isEmpty();
    return known ? styled : styled.withType(job == null ? Type.OPEN : job.type());
  }

  /** The point of a JSON number is rewritten for a decimal comma, which a key must not show. */
  private boolean isNumeric(Column column) {
    boolean numeric = spec.others().every();
    for (Field field : spec.fields()) {
      numeric |= field.name().equals(column.name()) && spec.readsNumber(field);
    }
    return numeric;
  }
}
