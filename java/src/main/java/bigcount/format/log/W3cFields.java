package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Layout;
import bigcount.format.Preamble;
import bigcount.format.Records;
import bigcount.format.table.CellCutter;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedCells;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.table.Width;
import bigcount.value.Type;
import bigcount.value.address.AddressParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Has the table reader find the cells of a W3C or Zeek log, and makes its fields of them. */
final class W3cFields implements FieldFinder {
  /** The hour of a row does not depend on its day. */
  private static final String ANY_DAY = "2000-01-01";

  private static final FixedText DAY = FixedText.like("0000-00-00");
  private static final FixedText CLOCK = FixedText.like("00:00");

  private final W3cFormat format;
  private final W3cDirectives directives;
  private final List<Column> columns;
  private final LogNames names;
  private final UsualFields fields;
  private final SeparatedCells cells;
  private final FieldFinder table;

  /** For each column its cell, and the cell that holds its time of day or its query, or -1. */
  private final List<List<Integer>> places = new ArrayList<>();

  /** The wanted cells, and where they lie. */
  private final List<Column> wanted = new ArrayList<>();

  private final Slices[] values;
  private final Slices joined = new Slices();
  private final boolean[] isCut = new boolean[Batch.CAPACITY];
  private final AddressParser address = new AddressParser();

  W3cFields(W3cFormat format, CellCutter cutter, List<Column> columns) {
    this.format = format;
    this.columns = columns;
    directives = format.directives();
    names = format.fields(format.fieldsLine());
    fields = new UsualFields(names, columns);
    for (Column column : columns) {
      places.add(placeOf(column, names));
      int second = places.get(places.size() - 1).get(1);
      if (second >= 0) {
        fields.values[second] = new Slices();
      }
    }
    values = Arrays.stream(fields.values).filter(value -> value != null).toArray(Slices[]::new);
    for (Slices value : values) {
      wanted.add(new Column("", "", Arrays.asList(fields.values).indexOf(value) + 1, List.of()));
    }
    Dialect dialect = new Dialect(format.separator(), false, false, false);
    cells = new SeparatedCells(dialect, cutter);
    Preamble none = Layout.ofLines().preamble();
    table = new SeparatedFormat(dialect, Width.ANY, false).newFinder(none, cutter, wanted);
  }

  private static List<Integer> placeOf(Column column, LogNames names) {
    int cell = names.slotOf(column);
    LogField usual = LogNames.usualOf(column);
    String first =
        usual == null || usual == LogField.PAGE ? "" : names.variables().get(cell).meaning();
    String second =
        first.equals("#date") ? "#time" : first.equals("#cs-uri-stem") ? "#cs-uri-query" : "";
    return List.of(cell, names.slotOf(second));
  }

  @Override
  public void find(Records records, Slices[] found) {
    for (int row = 0; row < records.size; row++) {
      // A directive counts even if --grep has dropped it.
      int lineEnd = records.recordStart[row + 1] - 1;
      int from = Records.skipFileStart(records.bytes, records.recordStart[row], lineEnd);
      if (records.bytes[from] == '#') {
        readDirective(records, row, from, records.trimEnd(from, lineEnd));
      } else if (records.kind[row] != Batch.NONE && found.length > 0) {
        checkWidth(records, row);
      }
    }
    table.find(records, values);
    for (int index = 0; index < values.length; index++) {
      clean(records, wanted.get(index).number() - 1, values[index]);
    }
    for (int index = 0; index < found.length; index++) {
      fields.take(records, index, complete(records, index), found[index]);
    }
  }

  /** Other workers read the rows below at the same time, so new columns can only stop the run. */
  private void readDirective(Records records, int row, int from, int to) {
    String line = W3cFormat.text(records.bytes, from, to);
    LogNames later = W3cFormat.isFieldsLine(records.bytes, from, to) ? format.fields(line) : null;
    for (int index = 0; index < columns.size(); index++) {
      LogField usual = LogNames.usualOf(columns.get(index));
      Column moved = later == null ? null : format.column(columns.get(index).name(), later);
      if (later != null
          && (moved == null
              || !placeOf(moved, later).equals(places.get(index))
              || !format.widths().contains(later.variables().size()))) {
        String start = format.isZeek() ? "#separator" : W3cFormat.FIELDS;
        records.refuse(row, from, to, "changes the columns", cutAdvice(start));
      }
      if ((usual == LogField.TIME || usual == LogField.DAY) && directives.changesDay(line)) {
        records.refuse(row, from, to, "changes the day of the rows", cutAdvice(W3cDirectives.DATE));
      }
    }
    if (records.kind[row] != Batch.NONE) {
      records.drop(row, Outcome.HEADER);
    }
  }

  private static String cutAdvice(String start) {
    return "cut the file there with csplit -z FILE '/^"
        + start
        + "/' '{*}', and name the pieces that have rows";
  }

  /** A short row is cut short if its cells have their shapes, and else lacks one in its middle. */
  private void checkWidth(Records records, int row) {
    if (records.isBlankLine(row) || records.isBlank(row, format.separator())) {
      records.drop(row, Outcome.BLANK);
      return;
    }
    int named = names.variables().size();
    int width = cells.width(records, row);
    // A separator at the row's end may stand before an empty cell, unless it is a blank.
    boolean open = records.bytes[records.to[row] - 1] == format.separator();
    width -= open && (format.separator() == ' ' || !format.widths().contains(width)) ? 1 : 0;
    isCut[row] = width != named && !format.widths().contains(width);
    if (isCut[row]) {
      boolean fits = width > 1 && width < named;
      for (int cell = 1; fits && cell < width && cells.locate(records, row, cell); cell++) {
        fits = hasShape(records.bytes, cell - 1, cells.from, records.trimEnd(cells.from, cells.to));
      }
      rejectUnless(fits, records, row);
    }
  }

  private boolean hasShape(byte[] bytes, int cell, int from, int to) {
    return LogText.isDash(bytes, from, to)
        || bytes[from] == '"'
        || switch (names.variables().get(cell).meaning()) {
          case "#date" -> DAY.isAt(bytes, from, to);
          case "#time" -> CLOCK.isAt(bytes, from, to);
          case "#c-ip", "#s-ip" -> address.read(bytes, from, to);
          case "#cs-method" -> Ascii.isLetter(bytes[from]);
          case "#cs-uri-stem" -> bytes[from] == '/' || bytes[from] == '*';
          case "#sc-status", "#sc-bytes", "#bytes", "#cs-bytes", "#s-port" ->
              LogText.isInteger(bytes, from, to);
          default -> true;
        };
  }

  private void rejectUnless(boolean fits, Records records, int row) {
    if (!fits) {
      String line = format.isZeek() ? "#fields" : "#Fields";
      records.reject(row, "does not fit the " + line + " line", "mend it, or use --skip-bad");
    }
  }

  /** Takes the quotes off a cell. The last one of a row that is cut short may be cut itself. */
  private void clean(Records records, int cell, Slices value) {
    boolean isNumber = names.variables().get(cell).shape().isNumber();
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE || value.isAbsent(row)) {
        continue;
      }
      int from = value.from[row];
      int to = records.trimEnd(from, value.to[row]);
      if (isCut[row] && (from >= to || value.to[row] == records.to[row])) {
        value.setAbsent(row);
        continue;
      }
      boolean quoted = records.bytes[from] == '"' && to > from + 1 && records.bytes[to - 1] == '"';
      if (quoted && !format.isZeek() && LogText.holds(records.bytes, ++from, --to, '"')) {
        byte[] text = Ascii.bytes(Ascii.text(records.bytes, from, to).replace("\"\"", "\""));
        from = records.block.size();
        to = from + text.length;
        records.use(records.block.add(text));
      }
      value.set(row, from, to);
      rejectUnless(!isNumber || hasShape(records.bytes, cell, from, to), records, row);
    }
  }

  /** Adds the second cell to a column's first, and to a time the directives' day and zone. */
  private Slices complete(Records records, int index) {
    Slices first = fields.values[places.get(index).get(0)];
    int secondCell = places.get(index).get(1);
    Slices second = secondCell < 0 ? null : fields.values[secondCell];
    LogField usual = LogNames.usualOf(columns.get(index));
    boolean isTime = usual != null && usual.type == Type.TIME && !format.isZeek();
    ByteBuilder block = records.block;
    for (int row = 0; (second != null || isTime) && row < records.size; row++) {
      byte[] bytes = block.array();
      if (records.kind[row] == Batch.NONE
          || first.isAbsent(row)
          || second != null && second.isAbsent(row)) {
        joined.setAbsent(row);
        continue;
      }
      int start = block.size();
      boolean bare = isTime && CLOCK.isAt(bytes, first.from[row], first.to[row]);
      String day = bare ? dayOf(records, row, usual, first) : "";
      if (!day.isEmpty()) {
        block.add(day).add(' ');
      }
      block.addShort(bytes, first.from[row], first.to[row]);
      if (second != null
          && !second.isEmpty(row)
          && !LogText.isDash(bytes, second.from[row], second.to[row])) {
        block.add(isTime ? ' ' : '?').addShort(bytes, second.from[row], second.to[row]);
      }
      if (isTime
          && !directives.offset().isEmpty()
          && block.size() > start + 1
          && (!bare || format.isDated())) {
        block.add(directives.offset());
      }
      joined.set(row, start, block.size());
    }
    records.use(block);
    return second != null || isTime ? joined : first;
  }

  /** For a time of day that stands alone. */
  private String dayOf(Records records, int row, LogField usual, Slices time) {
    int from = time.from[row];
    if (usual == LogField.HOUR) {
      return directives.date().isEmpty() ? ANY_DAY : directives.date();
    } else if (usual == LogField.DAY && directives.date().isEmpty()) {
      String advice = "give the log a line such as #Date: 2024-03-04";
      records.refuse(row, from, time.to[row], "has no day", advice);
    } else if (Digits.parse(records.bytes, from, 2) < directives.startHour() - 1) {
      // A request is logged at its end, and may bear the time of its start.
      String advice = "cut the log at midnight, and give the later part a #Date line of its own";
      String problem = "lies before the #Date line's time, so its day is not known";
      records.refuse(row, from, time.to[row], problem, advice);
    }
    return directives.date();
  }
}
