package bigcount.format.table;

import bigcount.base.Search;
import bigcount.base.Totals;

/**
 * Lines of cells that may stand in quotes, but never span lines; a quote that does not close is
 * plain text. Of several blanks that separate cells, all but the last belong to the cell before.
 */
public final class WordCutter extends CellCutter {

  public WordCutter(int separator) {
    super(separator);
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    super.scan(bytes, from, to, totals);
    long[] marks = separators.words(to);
    for (int word = from >> 6; separator == ' ' && word << 6 < to; word++) {
      marks[word] &= ~(marks[word] >>> 1 | marks[word + 1] << 63);
    }
    for (int at = Search.indexOf(bytes, from, to, '"'); at < to; ) {
      int lineEnd = Search.indexOf(bytes, at, to, '\n');
      boolean opens = at == from || bytes[at - 1] == separator || bytes[at - 1] == '\n';
      lineEnd -= bytes[lineEnd - 1] == '\r' ? 1 : 0;
      int end = opens ? QuotedCell.end(bytes, at, lineEnd, separator) : at;
      for (; at + 1 < end; at++) {
        marks[at >> 6] &= ~(1L << at);
      }
      at = Search.indexOf(bytes, at + 1, to, '"');
    }
  }
}
