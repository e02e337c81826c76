package bigcount.format;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.source.Head;
import java.util.List;

/** Tells a CSV's separator from its first rows: the one that gives most rows the same width. */
final class CsvSeparator {
  /** For a file of one column, whose commas are then part of the values. */
  static final int NONE = '\n';

  private static final String CANDIDATES = ",;\t|";
  private static final int ROWS_SAMPLED = 40;
  private static final int WIDEST = 200;

  private CsvSeparator() {}

  static int find(String name, Head head, int start, List<String> wantedNames) {
    int best = NONE;
    int rival = NONE;
    int bestScore = 0;
    for (char candidate : CANDIDATES.toCharArray()) {
      if (Search.indexOf(head.bytes(), start, head.size(), candidate) == head.size()) {
        continue;
      }
      int score = score(new FirstRows(head, start, Dialect.CSV, candidate), wantedNames);
      if (score > bestScore) {
        best = candidate;
        bestScore = score;
        rival = NONE;
      } else if (score == bestScore && score > 0) {
        rival = candidate;
      }
    }
    if (rival != NONE) {
      throw new Failure(
          name
              + ": both "
              + shown(best)
              + " and "
              + shown(rival)
              + " could separate its fields; name the one with -d");
    }
    if (best == ',' && wantedNames.isEmpty() && mayBeDecimals(head, start)) {
      throw new Failure(
          name + " may be one column of decimal commas; write points, or for two add -d ,");
    }
    if (best != NONE) {
      return best;
    }
    boolean oneNamedColumn =
        !wantedNames.isEmpty()
            && LayoutFinder.rowWithNames(new FirstRows(head, start, Dialect.CSV, NONE), wantedNames)
                >= 0;
    if (oneNamedColumn) {
      return NONE;
    }
    // The names are nowhere: the likeliest separator lets the message list the real columns.
    return wantedNames.isEmpty() ? ',' : find(name, head, start, List.of());
  }

  /** One column with decimal commas, as a German spreadsheet saves it, looks like two columns. */
  private static boolean mayBeDecimals(Head head, int start) {
    FirstRows rows = new FirstRows(head, start, Dialect.CSV, ',');
    boolean fits = rows.cells(0, 2).size() == 1 && !rows.hasDigit(0) && !rows.isBlank(0);
    for (int row = 1; fits && row < Math.min(rows.size(), ROWS_SAMPLED); row++) {
      fits = rows.isBlank(row) || String.join(",", rows.cells(row, 3)).matches("-?\\d+(,\\d+)?");
    }
    return fits;
  }

  private static int score(FirstRows rows, List<String> wantedNames) {
    int header = wantedNames.isEmpty() ? 0 : LayoutFinder.rowWithNames(rows, wantedNames);
    if (header < 0 || !wantedNames.isEmpty() && rows.cells(header, 2).size() < 2) {
      return 0;
    }
    int[] rowsOfWidth = new int[WIDEST + 1];
    int agreeing = 0;
    int sampled = 0;
    for (int row = header; row < rows.size() && sampled < ROWS_SAMPLED; row++) {
      if (!rows.isBlank(row)) {
        sampled++;
        int width = rows.cells(row, WIDEST).size();
        agreeing = width > 1 ? Math.max(agreeing, ++rowsOfWidth[width]) : agreeing;
      }
    }
    return 3 * agreeing >= sampled || !wantedNames.isEmpty() ? agreeing : 0;
  }

  private static String shown(int separator) {
    return separator == '\t' ? "tab" : "'" + (char) separator + "'";
  }
}
