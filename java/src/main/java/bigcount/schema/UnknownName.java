package bigcount.schema;

import bigcount.base.Failure;
import bigcount.format.ColumnNames;
import bigcount.format.log.LogfmtFormat;
import java.util.List;

/**
 * The refusal for a name that no header holds. It lists the names that there are, and what may be
 * wrong.
 */
public record UnknownName(Table table) {
  private static final int MOST_NAMES_SHOWN = 30;
  private static final int MOST_CHARACTERS_SHOWN = 500;
  private static final int ROWS_SEARCHED = 100;

  private int header() {
    List<Integer> candidates = table.headers().candidates(table.input.stated);
    return !candidates.isEmpty()
        ? candidates.get(0)
        : Math.min(table.headers().first, table.rows.size() - 1);
  }

  /** The names in the row that comes nearest to a header. */
  public ColumnNames known() {
    return table.rows.names(header());
  }

  /**
   * {@code unknown} are the wanted names that are not {@link #known}, and {@code hint} ends the
   * list.
   */
  public Failure failure(List<String> unknown, String hint) {
    InputStart input = table.input;
    input.refuseRowsEndedByReturns();
    if (input.stated.header() == Reading.Header.ABSENT) {
      return new Failure(
          "under --no-header, " + input.name + " has no names; give the fields by number");
    }
    int header = header();
    ColumnNames known = known();
    if (unknown.isEmpty()) {
      String line = "line " + (table.rows.linesAbove(header) + 1);
      return new Failure(
          input.name
              + " has no header, since "
              + line
              + " looks like data; if it is one, give --header");
    }
    String shown =
        String.join(
            ", ", known.names().subList(0, Math.min(known.names().size(), MOST_NAMES_SHOWN)));
    shown =
        shown.length() > MOST_CHARACTERS_SHOWN
            ? shown.substring(0, MOST_CHARACTERS_SHOWN) + "..."
            : shown;
    String problem = input.name + " has no column '" + String.join("', '", unknown) + "'";
    boolean isB = input.place.role() == Place.Role.SIDE && input.place.number() == 1;
    return new Failure(
        problem
            + "; its columns are: "
            + shown
            + advice(known, header, unknown.get(0))
            + (isB ? "; --field-b gives B a key of its own" : "")
            + hint);
  }

  private String advice(ColumnNames known, int header, String wanted) {
    FirstRows rows = table.rows;
    String all = String.join("", known.names());
    if (all.indexOf('\uFFFD') >= 0) {
      return " (the header is not UTF-8; name its character set with --encoding, as in --encoding windows-1252)";
    }
    for (int row = header + 1; row < Math.min(rows.size(), ROWS_SEARCHED); row++) {
      // Below a sure header, or with values of its own, the row is data.
      if (!table.hasSureHeader()
          && rows.names(row).test(wanted)
          && Verdict.of(rows, row) != Verdict.DATA) {
        int lines = rows.linesAbove(row);
        return " (if the header is line " + (lines + 1) + ", give --skip-lines " + lines + ")";
      }
    }
    if (rows.isBetweenBlanks()) {
      return LogfmtFormat.firstNames(table.input.head, table.input.start).contains(wanted)
          ? " (for key=value pairs among other words, add --logfmt)"
          : " (for a web server's log add --log, and for another separator -d)";
    }
    if (all.matches("(?s).*[,<>=~].*") && known.names().size() > 1) {
      return " (put a name that holds a comma or an operator in double quotes, as in -f '\"size, cm\"')";
    }
    return !rows.dialect.quoted() && known.names().size() == 1
        ? " (for another separator, use --csv)"
        : "";
  }
}
