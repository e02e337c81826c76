package bigcount.format.table;

/**
 * How the cells of a row are set apart.
 *
 * @param quoted whether a cell may stand in quotes, as in RFC 4180
 * @param padded whether a blank behind a separator belongs to it
 * @param escapes whether a backslash escapes a quote, a separator or a line end
 */
public record Dialect(int separator, boolean quoted, boolean padded, boolean escapes) {
  /** The separator of a file of one column, whose commas are then part of the values. */
  public static final int ONE_COLUMN = '\n';

  public Dialect withPadding() {
    return new Dialect(separator, quoted, true, escapes);
  }

  public CellCutter newCutter() {
    return quoted ? new CsvCutter(this) : new CellCutter(separator);
  }
}
