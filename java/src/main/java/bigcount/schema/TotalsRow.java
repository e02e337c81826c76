package bigcount.schema;

import bigcount.format.RecordFormat;
import bigcount.format.table.Dialect;
import bigcount.io.source.Head;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A last row that may hold a table's totals.
 *
 * @param linesToEnd its own line, and the notes and blank lines below it
 */
public record TotalsRow(String text, int linesToEnd) {
  /** As in "Total", "Grand total:", "Total sales" or "Sum (3 rows)", but not "Total Recall". */
  private static final String LABEL =
      "(?i:(grand |sub-?)?(totals?|sum))( [a-z]+| Result| \\(.*\\))? ?:?";

  /** Null if an input that ends in these bytes has none. */
  public static TotalsRow in(byte[] tail, int separator) {
    String text = new String(tail, StandardCharsets.UTF_8);
    String lower = text.toLowerCase(Locale.ROOT);
    if (!lower.contains("total") && !lower.contains("sum")) {
      return null;
    }
    String[] lines = text.replaceFirst("\r?\n?\\z", "").split("\r?\n", -1);
    for (int index = lines.length - 1; index >= 0; index--) {
      String line = lines[index];
      List<String> words = new ArrayList<>();
      int numbers = 0;
      for (String cell : cells(line, separator)) {
        if (CellKind.of(cell) == CellKind.NUMBER) {
          numbers++;
        } else if (!cell.isEmpty()) {
          words.add(cell);
        }
      }
      // Notes, comments and blank lines may follow the totals.
      if (numbers > 0 && !line.startsWith("#")) {
        return isLabel(words, separator) ? new TotalsRow(line, lines.length - index) : null;
      }
    }
    return null;
  }

  /** Between blanks, "Grand total" is two cells. */
  private static boolean isLabel(List<String> words, int separator) {
    boolean split = separator == RecordFormat.NO_SEPARATOR && words.size() > 1;
    return !words.isEmpty() && words.get(0).matches(LABEL)
        || split && (words.get(0) + " " + words.get(1)).matches(LABEL);
  }

  private static List<String> cells(String line, int separator) {
    Head head = Head.of((line + "\n").getBytes(StandardCharsets.UTF_8));
    boolean blanks = separator == RecordFormat.NO_SEPARATOR;
    FirstRows row =
        new FirstRows(head, 0, blanks ? null : new Dialect(separator, true, true, false));
    return row.size() == 0 ? List.of() : row.cells(0);
  }
}
