package bigcount.schema;

import java.util.List;

/**
 * The refusal for a name that no header holds. It lists the names that there are, and what may be
 * wrong.
 */
public final class UnknownName {
  private static final int MOST_NAMES_SHOWN = 30;
  private static final int MOST_CHARACTERS_SHOWN = 500;
  private static final int ROWS_SEARCHED = 100;

  private UnknownName() {}

  /**
   * {@code unknown} are the wanted names that the nearest row lacks, and {@code hint} ends the
   * list.
   */
  public static String message(HeaderRow nearest, List<String> unknown, String hint) {
    InputStart input = nearest.table().input;
    input.refuseRowsEndedByReturns();
    boolean hasPair =
        !unknown.isEmpty() && Syntax.LOGFMT.hasMember(input.head, input.start, unknown.get(0));
    String log = hasPair || nearest.table().hasSureHeader() ? "" : LogChoice.hint(input);
    if (!log.isEmpty()) {
      return log;
    }
    if (input.stated.header() == Reading.Header.ABSENT) {
      return "under --no-header, " + input.name + " has no names; give the fields by number";
    }
    if (input.isNamed(".json")) {
      return input.name + " does not start with a JSON object, or with an array of them";
    }
    if (unknown.isEmpty()) {
      return "%s has no header, since line %s looks like data; if it is one, give --header"
          .formatted(input.name, nearest.table().rows.linesAbove(nearest.row()) + 1);
    }
    List<String> known = nearest.names().names();
    String shown = String.join(", ", known.subList(0, Math.min(known.size(), MOST_NAMES_SHOWN)));
    if (shown.length() > MOST_CHARACTERS_SHOWN) {
      shown = shown.substring(0, MOST_CHARACTERS_SHOWN) + "...";
    }
    String problem = input.name + " has no column '" + String.join("', '", unknown) + "'";
    String advice = advice(nearest.table(), nearest.row(), unknown.get(0));
    if (input.place.role() == Place.Role.SIDE && input.place.number() == 1) {
      advice += "; --field-b gives B a key of its own";
    }
    return problem + "; its columns are: " + shown + advice + hint;
  }

  private static String advice(Table table, int header, String wanted) {
    FirstRows rows = table.rows;
    List<String> known = rows.names(header).names();
    String all = String.join("", known);
    if (all.indexOf('\uFFFD') >= 0) {
      return " (the header is not UTF-8; name its character set with --encoding, as in --encoding windows-1252)";
    }
    // Below a sure header, or with values of its own, a row is data.
    int end = table.hasSureHeader() ? 0 : Math.min(rows.size(), ROWS_SEARCHED);
    for (int row = header + 1; row < end; row++) {
      if (rows.names(row).test(wanted) && Verdict.of(rows, row) != Verdict.DATA) {
        int lines = rows.linesAbove(row);
        return " (if the header is line " + (lines + 1) + ", give --skip-lines " + lines + ")";
      }
    }
    if (rows.isBetweenBlanks()) {
      return Syntax.LOGFMT.hasMember(table.input.head, table.input.start, wanted)
          ? " (for key=value pairs among other words, add --logfmt)"
          : " (for a web server's log add --log, and for another separator -d)";
    }
    if (all.matches("(?s).*[,<>=~].*") && known.size() > 1) {
      return " (put a name that holds a comma or an operator in double quotes, as in -f '\"size, cm\"')";
    }
    return !rows.dialect.quoted() && known.size() == 1 ? " (for another separator, use --csv)" : "";
  }
}
