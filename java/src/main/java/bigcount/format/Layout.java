package bigcount.format;

import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyShape.Origin;
import java.util.List;

/**
 * All that a reader needs to know of one file. It follows from the file's reading and the wanted
 * fields, with no guess of its own.
 *
 * <p>Each column has its field's type, decimal mark and order of dates, which are the same in every
 * layout of a job. Where every field of JSON or logfmt is wanted, the names turn up only as the
 * records are read, and {@link #members} gives the type and the styles for each.
 *
 * @param columns one for each wanted field. One that a bare word on the right of a test names
 *     stands under its test.
 * @param asked how many of the first columns the query names; any others are there since every
 *     field is wanted
 * @param members empty unless every field is wanted; the first stands for any that is not listed
 * @param doubtsLastRow whether a last row of totals must be refused
 */
public record Layout(
    RecordFormat format,
    Preamble preamble,
    List<Column> columns,
    int asked,
    List<Column> members,
    Origin origin,
    boolean doubtsLastRow) {
  /** Whole lines, from the first byte on. */
  public static Layout ofLines() {
    String whole = KeyShape.WHOLE_RECORD;
    Column column = new Column(whole, whole, Column.WHOLE_RECORD, List.of());
    Preamble none = new Preamble(new byte[0], new byte[0], 0, 0);
    return of(new LineFormat(), none, List.of(column));
  }

  /** Only what it takes to run the steps of some columns. */
  public static Layout of(RecordFormat format, Preamble preamble, List<Column> columns) {
    return new Layout(format, preamble, columns, columns.size(), List.of(), Origin.PLAIN, false);
  }

  /** The column of a wanted field, which is spelled as the user typed it; or null. */
  public Column column(String field) {
    for (Column column : columns) {
      if (column.field().equals(field)) {
        return column;
      }
    }
    return null;
  }

  /** Whether anything but the whole record is wanted. */
  public boolean hasFields() {
    for (Column column : columns) {
      if (!column.isWholeRecord()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Cuts a block between records, or between lines where a filter must see a list's lines whole.
   */
  public Cutter newCutter() {
    return isList() && !cutsInsideLines() ? new Cutter() : format.newCutter();
  }

  public int separator() {
    return format.separator();
  }

  /** Where the data starts. */
  public int bodyStart() {
    return preamble.bytes().length;
  }

  /** Counts what stands above the data. Whoever reads the file's start does so. */
  public void countPreamble(Totals totals) {
    totals.add(Outcome.HEADER, preamble.lines() - preamble.comments());
    totals.add(Outcome.COMMENT, preamble.comments());
    totals.bytes += bodyStart();
  }

  /** Whether a record may have several lines, so that not every line end is a place to cut. */
  public boolean spansLines() {
    return format.spansLines();
  }

  /** Whether quotes may put a line end into a record. */
  public boolean quotesLineEnds() {
    return format.quotesLineEnds();
  }

  public boolean isLines() {
    return format instanceof LineFormat;
  }

  /** Whether a line holds many records. */
  public boolean isList() {
    return format instanceof ListFormat;
  }

  public boolean cutsInsideLines() {
    return format instanceof ListFormat list && !list.keepsLinesWhole();
  }

  /** Whether a list's value ends at this byte. */
  public boolean endsValue(byte value) {
    return ListCutter.separates(value, separator());
  }
}
