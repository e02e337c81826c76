package bigcount.format;

import java.util.List;

/**
 * How one file is written, and the maker of its readers. It is a record of plain values, so that
 * the plan can carry it to every worker.
 */
public interface RecordFormat {
  /** Where no one byte separates the fields. */
  int NO_SEPARATOR = -1;

  /** Cuts one thread's blocks into records. */
  default Cutter newCutter() {
    return new Cutter();
  }

  /**
   * Finds the columns for one thread; null if there is nothing to find or check. No two of the
   * columns have the same number, and none is the whole record.
   */
  default FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return null;
  }

  /** Null unless some lines continue the one above them. */
  default RecordStarts newStarts() {
    return null;
  }

  /** Whether such a line is a part of its record's text. */
  default boolean joinsLines() {
    return false;
  }

  default int separator() {
    return NO_SEPARATOR;
  }

  default Width width() {
    return Width.ANY;
  }

  /** How many cells its rows are held to; 0 if any number will do. */
  default int heldWidth() {
    return width().held() ? width().cells() : 0;
  }

  /** Whether quotes may put a line end into a record. */
  default boolean quotesLineEnds() {
    return false;
  }

  /** Whether a record may have several lines, so that not every line end is a place to cut. */
  default boolean spansLines() {
    return quotesLineEnds();
  }

  /** Whether a field may hold a line end. */
  default boolean quotesFields() {
    return quotesLineEnds() || joinsLines() || hasMembers();
  }

  /**
   * Whether each record names its own fields, as in JSON. The letter case of a name matters then.
   */
  default boolean hasMembers() {
    return false;
  }
}
