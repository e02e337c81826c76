package bigcount.format;

import java.util.List;

/** One way in which files are written. It holds no state; {@link LayoutFinder} lists them all. */
public interface RecordFormat {
  /** Whether the file is of this format, given that it is of none listed earlier. */
  boolean claims(FileStart file);

  /**
   * Works out where the file's data starts, and where each wanted field lies; by default, as for
   * rows of words.
   */
  default Layout layout(FileStart file) {
    return HeaderFinder.layout(this, Dialect.NONE, file);
  }

  /** Cuts one thread's blocks into records. */
  default Cutter newCutter(Layout layout) {
    return new Cutter();
  }

  /**
   * Finds the columns for one thread; null if there is nothing to find or check. No two of the
   * columns have the same number, and none is the whole record.
   */
  default FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return null;
  }

  /** Whether a line end may stand inside a record, so that not every line end is a place to cut. */
  default boolean quotesLineEnds() {
    return false;
  }

  /** Whether a field may hold a line end. */
  default boolean quotesFields() {
    return quotesLineEnds();
  }
}
