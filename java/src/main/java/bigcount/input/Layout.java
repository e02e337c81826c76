package bigcount.input;

import bigcount.base.Search;

/**
 * How to read one file, worked out from its first bytes.
 *
 * @param columns field numbers from 1, negative from the end, or {@link LogField} ordinals
 * @param bodyStart the bytes taken by the byte order mark, titles and header
 * @param header the header row with its line end; empty if there is none
 */
public record Layout(
    Dialect dialect, int separator, int[] columns, int bodyStart, int skippedRows, byte[] header) {

  Cutter newCutter(KeySpec spec) {
    if (dialect == Dialect.CSV) {
      return new CsvCutter(separator);
    }
    return cutsInsideLines(spec) ? new ListCutter(separator) : new LineCutter();
  }

  /** The newlines above the data. */
  public int skippedLines(Head head) {
    return Search.count(head.bytes(), 0, bodyStart, '\n');
  }

  /** A list may be cut at any separator, unless a filter needs to see whole lines. */
  public boolean cutsInsideLines(KeySpec spec) {
    return dialect == Dialect.LIST && !spec.filters().onText();
  }

  /** Whether a list's value ends at this byte. */
  public boolean endsValue(byte value) {
    return ListCutter.separates(value, separator);
  }
}
