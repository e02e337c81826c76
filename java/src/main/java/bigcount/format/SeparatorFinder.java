package bigcount.format;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.key.FormatOptions;
import bigcount.key.NumberStyle;
import bigcount.key.Syntax;
import java.util.List;

/** Tells a file's separator from its first rows: the one that gives most rows the same width. */
record SeparatorFinder(FileStart file) {
  /** For a file of one column, whose commas are then part of the values. */
  static final int ONE_COLUMN = '\n';

  static final String CANDIDATES = ",;\t|";
  private static final int ROWS_SAMPLED = 40;
  private static final int WIDEST = 200;

  /**
   * {@link FormatOptions#NO_DELIMITER} means runs of blanks, which a file that is known to be CSV
   * never has.
   */
  int find() {
    boolean csv = file.syntax() == Syntax.CSV || file.hasExtension(".csv");
    int best = best(file.names);
    if (file.names.isEmpty()) {
      if (best == ',' && mayBeDecimals()) {
        if (file.spec.format().numbers() == NumberStyle.COMMA) {
          return ONE_COLUMN;
        }
        throw new Failure(
            file.name
                + " may be one column of decimal commas; for that add --decimal , and for two columns -d ,");
      }
      return best == ONE_COLUMN ? ',' : best;
    }
    if (best != ONE_COLUMN) {
      return best;
    }
    int asOneColumn = HeaderFinder.rowWithNames(rows(ONE_COLUMN), file.names);
    int betweenBlanks =
        file.syntax() == Syntax.CSV
            ? -1
            : HeaderFinder.rowWithNames(FirstRows.betweenBlanks(file), file.names);
    if (asOneColumn >= 0 && (csv || betweenBlanks < 0 || asOneColumn <= betweenBlanks)) {
      return ONE_COLUMN;
    }
    if (betweenBlanks >= 0) {
      return FormatOptions.NO_DELIMITER;
    }
    // The names are nowhere: the likeliest separator lets the message list the real columns.
    best = best(List.of());
    return best != ONE_COLUMN || csv ? best : FormatOptions.NO_DELIMITER;
  }

  private FirstRows rows(int separator) {
    return FirstRows.separated(file, separator, true);
  }

  private int best(List<String> names) {
    int best = ONE_COLUMN;
    int rival = ONE_COLUMN;
    int bestScore = 0;
    for (char candidate : CANDIDATES.toCharArray()) {
      boolean occurs =
          Search.indexOf(file.head.bytes(), file.start, file.head.size(), candidate)
              < file.head.size();
      int score = occurs ? score(rows(candidate), names) : 0;
      if (score > bestScore) {
        best = candidate;
        bestScore = score;
        rival = ONE_COLUMN;
      } else if (score == bestScore && score > 0) {
        rival = candidate;
      }
    }
    if (rival != ONE_COLUMN && names.size() == file.names.size()) {
      String both = ": both " + shown(best) + " and " + shown(rival);
      throw new Failure(file.name + both + " could separate its fields; name the one with -d");
    }
    return best;
  }

  /** One column with decimal commas, as a German spreadsheet saves it, looks like two columns. */
  private boolean mayBeDecimals() {
    FirstRows rows = rows(',');
    boolean fits = rows.cells(0, 2).size() == 1 && !rows.hasDigit(0) && !rows.isBlank(0);
    for (int row = 1; fits && row < Math.min(rows.size(), ROWS_SAMPLED); row++) {
      fits = rows.isBlank(row) || String.join(",", rows.cells(row, 3)).matches("-?\\d+(,\\d+)?");
    }
    return fits;
  }

  private static int score(FirstRows rows, List<String> names) {
    int header = names.isEmpty() ? 0 : HeaderFinder.rowWithNames(rows, names);
    if (header < 0 || !names.isEmpty() && rows.width(header) < 2) {
      return 0;
    }
    int[] rowsOfWidth = new int[WIDEST + 1];
    int agreeing = 0;
    int sampled = 0;
    for (int row = header; row < rows.size() && sampled < ROWS_SAMPLED; row++) {
      if (!rows.isBlank(row)) {
        sampled++;
        int width = Math.min(WIDEST, rows.width(row));
        agreeing = width > 1 ? Math.max(agreeing, ++rowsOfWidth[width]) : agreeing;
      }
    }
    return 3 * agreeing >= sampled || !names.isEmpty() ? agreeing : 0;
  }

  private static String shown(int separator) {
    return separator == '\t' ? "tab" : "'" + (char) separator + "'";
  }
}
