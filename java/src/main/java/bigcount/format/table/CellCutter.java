package bigcount.format.table;

import bigcount.base.Mask;
import bigcount.base.Totals;
import bigcount.format.Cutter;

/** Lines of cells, with no quoting. It also marks the separators between cells. */
public class CellCutter extends Cutter {
  final Mask separators = new Mask();

  /**
   * The bytes that follow a closing quote and do not end its cell: a doubled quote, or stray text.
   */
  final Mask afterQuotes = new Mask();

  /** Whether the block that was last measured has any quote that may count. */
  boolean hasQuotes;

  /** The same for quotes that are only text. */
  boolean mayHoldQuotes = true;

  final int separator;

  CellCutter(int separator) {
    this.separator = separator;
  }

  /** The first place from one on where more of a cell follows a closing quote, or the end. */
  final int nextAfterQuote(int from, int to) {
    return hasQuotes ? afterQuotes.next(from, to) : to;
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    mayHoldQuotes = mark(bytes, to);
    separators.seal(to);
  }

  /** Leaves the masks unsealed, with the quotes themselves in {@link #afterQuotes}. */
  final boolean mark(byte[] bytes, int size) {
    return CsvMarker.mark(
        bytes, size, separator, lines.words(size), afterQuotes.words(size), separators.words(size));
  }
}
