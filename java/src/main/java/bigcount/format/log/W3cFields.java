package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import bigcount.format.table.CellCutter;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedCells;
import bigcount.value.Type;
import bigcount.value.address.AddressParser;
import java.util.ArrayList;
import java.util.List;

/** Makes the fields of a W3C or Zeek log of the cells that the table reader finds. */
final class W3cFields implements FieldFinder {

  private static final FixedText DAY = FixedText.like("0000-00-00");

  /**
   * Where a column lies.
   *
   * @param second the cell that holds its time of day or its query, or -1
   */
  private record Place(int cell, int second, LogField usual) {
    static Place of(Column column, LogNames names) {
      int cell = names.slotOf(column);
      LogField usual = LogNames.usualOf(column);
      String first =
          usual == null || usual == LogField.PAGE ? "" : names.variables().get(cell).meaning();
      String second =
          first.equals("#date") ? "#time" : first.equals("#cs-uri-stem") ? "#cs-uri-query" : "";
      return new Place(cell, names.slotOf(second), usual);
    }
  }

  private final W3cFormat format;
  private final W3cDirectives directives;
  private final List<Column> columns;
  private final List<Place> places = new ArrayList<>();
  private final LogNames names;
  private final UsualFields fields;
  private final SeparatedCells cells;
  private final AddressParser address = new AddressParser();
  private final boolean isZeek;

  /** Whether the row in hand is cut short. */
  private boolean isCut;

  W3cFields(W3cFormat format, CellCutter cutter, List<Column> columns) {
    this.format = format;
    this.columns = columns;
    isZeek = format.isZeek();
    directives = format.directives();
    names = format.fields(format.fieldsLine());
    fields = new UsualFields(names, columns);
    cells = new SeparatedCells(new Dialect(format.separator(), false, false, false), cutter);
    for (Column column : columns) {
      places.add(Place.of(column, names));
    }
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
      for (int index = 0; index < found.length && records.kind[row] != Batch.NONE; index++) {
        take(records, row, places.get(index), found[index]);
      }
    }
    for (int index = 0; index < found.length; index++) {
      fields.narrow(records, index, found[index]);
    }
  }

  /** Other workers read the rows below at the same time, so new columns can only stop the run. */
  private void readDirective(Records records, int row, int from, int to) {
    String line = W3cFormat.text(records.bytes, from, to);
    LogNames later = W3cFormat.isFieldsLine(records.bytes, from, to) ? format.fields(line) : null;
    for (int index = 0; index < columns.size(); index++) {
      LogField usual = places.get(index).usual;
      Column moved = later == null ? null : format.column(columns.get(index).name(), later);
      if (later != null
          && (moved == null
              || !Place.of(moved, later).equals(places.get(index))
              || !format.widths().contains(later.variables().size()))) {
        String start = isZeek ? "#separator" : W3cFormat.FIELDS;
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
    isCut = width != named && !format.widths().contains(width);
    if (isCut) {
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
          case "#time" -> LogTimes.CLOCK.isAt(bytes, from, to);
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
      String line = isZeek ? "#fields" : "#Fields";
      records.reject(row, "does not fit the " + line + " line", "mend it, or use --skip-bad");
    }
  }

  /** Finds a cell without its quotes. The last one of a row that is cut short may be cut itself. */
  private boolean locate(Records records, int row, int cell) {
    if (!cells.locate(records, row, cell + 1)) {
      return false;
    }
    int from = cells.from;
    int to = records.trimEnd(from, cells.to);
    if (isCut && (from >= to || cells.to == records.to[row])) {
      return false;
    }
    boolean quoted = records.bytes[from] == '"' && to > from + 1 && records.bytes[to - 1] == '"';
    if (quoted && !isZeek && LogText.holds(records.bytes, ++from, --to, '"')) {
      byte[] text = Ascii.bytes(Ascii.text(records.bytes, from, to).replace("\"\"", "\""));
      from = records.block.size();
      to = from + text.length;
      records.use(records.block.add(text));
    }
    cells.from = from;
    cells.to = to;
    boolean isNumber = names.variables().get(cell).shape().isNumber();
    rejectUnless(!isNumber || hasShape(records.bytes, cell, from, to), records, row);
    return true;
  }

  /** Adds the second cell to a column's first, and to a time the directives' day and zone. */
  private void take(Records records, int row, Place place, Slices field) {
    boolean isThere = locate(records, row, place.cell);
    int from = cells.from;
    int to = cells.to;
    boolean isTime = place.usual != null && place.usual.type == Type.TIME && !isZeek;
    if (!isThere || place.second >= 0 && !locate(records, row, place.second)) {
      field.setAbsent(row);
      return;
    } else if (place.second < 0 && !isTime) {
      field.set(row, from, to);
      return;
    }
    byte[] bytes = records.bytes;
    ByteBuilder block = records.block;
    int start = block.size();
    boolean bare = isTime && LogTimes.CLOCK.isAt(bytes, from, to);
    String day = bare ? dayOf(records, row, place.usual, from, to) : "";
    if (!day.isEmpty()) {
      block.add(day).add(' ');
    }
    block.addShort(bytes, from, to);
    boolean hasSecond = place.second >= 0 && cells.from < cells.to;
    if (hasSecond && !LogText.isDash(bytes, cells.from, cells.to)) {
      block.add(isTime ? ' ' : '?').addShort(bytes, cells.from, cells.to);
    }
    if (isTime
        && !directives.offset().isEmpty()
        && block.size() > start + 1
        && (!bare || format.isDated())) {
      block.add(directives.offset());
    }
    field.set(row, start, block.size());
    records.use(block);
  }

  /** For a time of day that stands alone. */
  private String dayOf(Records records, int row, LogField usual, int from, int to) {

    if (usual == LogField.DAY && directives.date().isEmpty()) {
      String advice = "give the log a line such as #Date: 2024-03-04";
      records.refuse(row, from, to, "has no day", advice);
    } else if (usual != LogField.HOUR
        && Digits.parse(records.bytes, from, 2) < directives.startHour() - 1) {
      // A request is logged at its end, and may bear the time of its start.
      String advice = "cut the log at midnight, and give the later part a #Date line of its own";
      String problem = "lies before the #Date line's time, so its day is not known";
      records.refuse(row, from, to, problem, advice);
    }
    return directives.date();
  }
}
