package bigcount.format.table;

import bigcount.base.Search;

/** Tells a cell that a program has quoted from text that merely starts with a quote. */
public final class QuotedCell {
  private QuotedCell() {}

  /** The end of the quoted cell that starts at a place, within one line; -1 if none does. */
  static int end(byte[] bytes, int from, int lineEnd, int separator) {
    if (bytes[from] != '"') {
      return -1;
    }
    int quote = Search.indexOf(bytes, from + 1, lineEnd, '"');
    while (quote + 1 < lineEnd && bytes[quote + 1] == '"') {
      quote = Search.indexOf(bytes, quote + 2, lineEnd, '"');
    }
    boolean endsCell = quote + 1 == lineEnd || quote < lineEnd && bytes[quote + 1] == separator;
    return endsCell ? quote + 1 : -1;
  }

  /**
   * Whether a cell in quotes shows that its file quotes cells. Between tabs, a search phrase may
   * stand in quotes too, so only a cell that a spreadsheet has to quote shows it.
   */
  public static boolean showsQuoting(byte[] bytes, int from, int to, int separator) {
    for (int at = from + 1; at < to - 1; at++) {
      if ("\",;\t\n".indexOf(bytes[at]) >= 0) {
        return true;
      }
    }
    return separator != '\t';
  }
}
