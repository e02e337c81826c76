package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import bigcount.format.log.W3cColumns.Place;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Finds the wanted fields in each row of a W3C or Zeek log. */
final class W3cFields implements FieldFinder {
  private static final int MISFIT = -1;

  /** The hour of a row does not depend on its day. */
  private static final String ANY_DAY = "2000-01-01";

  private final List<Column> columns;
  private final W3cColumns header;
  private final W3cDirectives directives;

  /** What the directives put before and behind the time of a row. */
  private final byte[] date;

  private final byte[] offset;
  private final boolean isDated;
  private final boolean lacksDates;
  private final int separator;
  private final boolean hasQuotes;
  private final int lastWanted;
  private final int statusCell;
  private final Place[] places;
  private final Slices[] values;
  private final LogHost host = new LogHost();

  /** How many cells a whole row may have. */
  private final BitSet widths = new BitSet();

  /** Where each cell of the present row lies, with any quotes. */
  private final int[] starts;

  private final int[] ends;

  W3cFields(W3cFormat format, List<Column> columns) {
    this.columns = columns;
    separator = format.separator();
    header = format.header();
    directives = format.directives();
    isDated = header.isDated();
    date = Ascii.bytes((directives.date().isEmpty() ? ANY_DAY : directives.date()) + " ");
    offset = Ascii.bytes(directives.offset());
    lacksDates = !header.hasDateColumn();
    statusCell = header.indexOf("sc-status");
    places = new Place[columns.size()];
    values = new Slices[columns.size()];
    int last = -1;
    for (int index = 0; index < places.length; index++) {
      places[index] = header.place(columns.get(index).name());
      last = Math.max(last, Math.max(places[index].cell(), places[index].second()));
      values[index] = new Slices();
    }
    lastWanted = last;
    hasQuotes = separator != '\t' && !header.isZeek;
    for (String line : format.fieldsLines()) {
      widths.set(new W3cColumns(line, directives).names.size());
    }
    starts = new int[widths.length()];
    ends = new int[widths.length()];
  }

  @Override
  public void find(Records records, Slices[] found) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      // A directive counts even if --grep has dropped it.
      int lineEnd = records.recordStart[row + 1] - 1;
      int from = Records.skipFileStart(bytes, records.recordStart[row], lineEnd);
      if (bytes[from] == '#') {
        readDirective(records, row, from, lineEnd);
      } else if (records.kind[row] != Batch.NONE && places.length > 0) {
        readRow(records, row, from);
      }
    }
    records.use(records.block);
    for (int index = 0; index < places.length; index++) {
      if (places[index].view() == LogView.DURATION) {
        Durations.add(records, List.of(values[index]), directives.unit(), found[index]);
      } else {
        places[index].view().apply(records, values[index], found[index]);
      }
    }
  }

  /** Other workers read the rows below at the same time, so new columns can only stop the run. */
  private void readDirective(Records records, int row, int from, int to) {
    boolean namesColumns = W3cFormat.isFieldsLine(records.bytes, from, to);
    boolean namesDay = lacksDates && Ascii.has(records.bytes, from, to, W3cDirectives.DATE);
    String line = namesColumns || namesDay ? W3cColumns.text(records.bytes, from, to) : "";
    for (int index = 0; index < places.length; index++) {
      if (namesColumns && !staysInPlace(index, new W3cColumns(line, directives))) {
        refuse(
            records,
            row,
            from,
            "changes the columns",
            header.isZeek ? "#separator" : W3cFormat.FIELDS);
      }
      if (namesDay
          && places[index].view() == LogView.DAY
          && isDated
          && !directives.hasDateOf(line)) {
        refuse(records, row, from, "changes the day of the rows", W3cDirectives.DATE);
      }
    }
    if (records.kind[row] != Batch.NONE) {
      records.drop(row, Outcome.HEADER);
    }
  }

  private boolean staysInPlace(int index, W3cColumns later) {
    return places[index].isSame(later.place(columns.get(index).name()))
        && widths.get(later.names.size());
  }

  private static void refuse(Records records, int row, int from, String problem, String cutAt) {
    int to = records.trimEnd(from, records.recordStart[row + 1] - 1);
    String cut = "cut the file there with csplit -z FILE '/^" + cutAt + "/' '{*}'";
    records.refuse(row, from, to, problem, cut + ", and name the pieces that have rows");
  }

  private void readRow(Records records, int row, int from) {
    byte[] bytes = records.bytes;
    int to = records.to[row];
    if (from >= to || bytes[from] <= Math.max(separator, ' ') && records.isBlank(row, separator)) {
      records.drop(row, Outcome.BLANK);
      return;
    }
    int cells = hasQuotes ? MISFIT : splitStart(bytes, from, to);
    cells = cells == MISFIT ? split(bytes, from, to) : cells;
    boolean whole = cells != MISFIT && widths.get(cells);
    // The last cell of a row that is cut short may be cut itself.
    int usable = whole ? cells : cells - 1;
    boolean fits = whole || usable > 0 && cells < header.names.size() && haveShapes(bytes, usable);
    for (int index = 0; fits && index < places.length; index++) {
      Place place = places[index];
      if (Math.max(place.cell(), place.second()) >= usable) {
        values[index].setAbsent(row);
      } else {
        fits = take(bytes, place, records.block, values[index], row);
        if (place.isTime()) {
          completeTime(records, index, row);
        }
      }
    }
    if (!fits) {
      records.reject(
          row,
          from,
          to,
          "does not fit the " + (header.isZeek ? "#fields" : "#Fields") + " line",
          "mend it, or use --skip-bad");
    }
  }

  /** Adds the day and the zone that the directives give. */
  private void completeTime(Records records, int index, int row) {
    Slices time = values[index];
    ByteBuilder block = records.block;
    byte[] bytes = block.array();
    int from = time.from[row];
    int to = time.to[row];
    boolean wantsDay = places[index].view() == LogView.DAY;
    boolean bare = lacksDates && LogText.fits(bytes, from, to, "00:00");
    boolean dates = bare && (isDated || !wantsDay);
    if (bare && wantsDay && !isDated && !columns.get(index).steps().isEmpty()) {
      records.refuse(row, from, to, "has no day", "give the log a line such as #Date: 2024-03-04");
    }
    // A request is logged at its end, and may bear the time of its start.
    if (bare && wantsDay && isDated && Digits.parse(bytes, from, 2) < directives.startHour() - 1) {
      String advice = "cut the log at midnight, and give the later part a #Date line of its own";
      records.refuse(
          row, from, to, "lies before the #Date line's time, so its day is not known", advice);
    }
    boolean zoned = offset.length > 0 && (!bare || isDated) && to > from + 1;
    if (dates || zoned) {
      int start = block.size();
      block.add(date, 0, dates ? date.length : 0).add(bytes, from, to);
      time.set(row, start, block.add(offset, 0, zoned ? offset.length : 0).size());
    }
  }

  /** For a row with no quotes: finds the wanted cells, and only counts the rest, if it is whole. */
  private int splitStart(byte[] bytes, int from, int to) {
    int cells = 1 + Search.count(bytes, from, to, separator);
    if (cells != header.names.size()) {
      return MISFIT;
    }
    for (int cell = 0, at = from; cell <= lastWanted; at = ends[cell++] + 1) {
      starts[cell] = at;
      ends[cell] = Search.indexOf(bytes, at, to, separator);
    }
    return cells;
  }

  /** Returns how many cells the row has. */
  private int split(byte[] bytes, int from, int to) {
    int cells = 0;
    for (int at = from; ; cells++) {
      at = separator == ' ' ? Ascii.skipBlanks(bytes, at, to) : at;
      if (at > to
          || at == to && (separator == ' ' || widths.get(cells) && !widths.get(cells + 1))) {
        return cells;
      }
      if (cells == starts.length) {
        return MISFIT;
      }
      starts[cells] = at;
      int textEnd = bytes[at] == '"' && hasQuotes ? closingQuote(bytes, at + 1, to) : at;
      ends[cells] = Search.indexOf(bytes, textEnd, to, separator);
      at = ends[cells] + 1;
    }
  }

  /** A quote in a quoted cell is doubled. One that never closes is plain text. */
  private static int closingQuote(byte[] bytes, int from, int to) {
    int quote = Search.indexOf(bytes, from, to, '"');
    while (quote + 1 < to && bytes[quote + 1] == '"') {
      quote = Search.indexOf(bytes, quote + 2, to, '"');
    }
    return quote < to ? quote : from - 1;
  }

  /** Tells a row that is cut short from one that lacks a cell in its middle. */
  private boolean haveShapes(byte[] bytes, int cells) {
    boolean fit = true;
    for (int cell = 0; fit && cell < cells; cell++) {
      int from = starts[cell];
      int to = ends[cell];
      String name = header.names.get(cell).toLowerCase(Locale.ROOT);
      if (LogText.isDash(bytes, from, to) || bytes[from] == '"') {
        continue;
      }
      fit =
          switch (name) {
            case "date" -> LogText.fits(bytes, from, to, "0000-00-00");
            case "time" -> LogText.fits(bytes, from, to, "00:00");
            case "c-ip", "s-ip" -> host.read(bytes, from, to) && host.isAddress;
            case "cs-method" -> Ascii.isLetter(bytes[from]);
            case "cs-uri-stem" -> bytes[from] == '/' || bytes[from] == '*';
            case "sc-status" -> to - from == 3 && LogText.isInteger(bytes, from, to);
            case "sc-bytes", "cs-bytes", "s-port" -> LogText.isInteger(bytes, from, to);
            default -> true;
          };
    }
    return fit;
  }

  /** Returns whether the value has the field's shape. */
  private boolean take(byte[] bytes, Place place, ByteBuilder block, Slices value, int row) {
    int from = starts[place.cell()];
    int to = ends[place.cell()];
    int second = place.second();
    boolean joined =
        second != W3cColumns.NONE
            && ends[second] > starts[second]
            && !LogText.isDash(bytes, starts[second], ends[second]);
    if (!joined && (bytes[from] != '"' || header.isZeek)) {
      value.set(row, from, to);
    } else {
      int start = block.size();
      addUnquoted(bytes, from, to, block);
      if (joined) {
        addUnquoted(bytes, starts[second], ends[second], block.add(place.joint()));
      }
      value.set(row, start, block.size());
    }
    return place.view() != LogView.SIZE && place.cell() != statusCell
        || LogText.isInteger(block.array(), value.from[row], value.to[row])
        || LogText.isDash(block.array(), value.from[row], value.to[row]);
  }

  private static void addUnquoted(byte[] bytes, int from, int to, ByteBuilder out) {
    if (to - from < 2 || bytes[from] != '"' || bytes[to - 1] != '"') {
      out.addShort(bytes, from, to);
      return;
    }
    for (int at = from + 1; at < to - 1; at++) {
      out.add(bytes[at]);
      at += bytes[at] == '"' && bytes[at + 1] == '"' ? 1 : 0;
    }
  }
}
