package bigcount.schema;

import java.util.Collections;
import java.util.List;

/**
 * What stands right below a header, and may be more of it: a row of units, or of a survey's
 * answers.
 *
 * @param sureRows how many rows are surely part of the header
 * @param words how many of the row's cells are words above a column of numbers or times
 * @param hasGap whether it leaves the first column empty, as units do above the names of things
 */
record LowerHeader(int sureRows, int words, boolean hasGap) {
  static final LowerHeader NONE = new LowerHeader(0, 0, false);

  static LowerHeader of(FirstRows rows, int header) {
    int row = header + 1;
    if (row >= rows.size() || rows.isBetweenBlanks() || rows.startsWithHash(row)) {
      return NONE;
    }
    // Qualtrics writes the questions below the names, and then an id for each.
    if (rows.cell(row + 1, 1).startsWith("{\"ImportId\":")) {
      return new LowerHeader(2, 0, false);
    }
    List<String> cells = rows.cells(row);
    if (answers(cells) > 1 && answers(row + 1 < rows.size() ? rows.cells(row + 1) : cells) == 0) {
      return new LowerHeader(1, 0, false);
    }
    int words = 0;
    boolean brackets = true;
    for (int column = 1; column <= cells.size(); column++) {
      String cell = cells.get(column - 1);
      CellKind kind = CellKind.of(cell);
      if (kind.isNumberOrTime() || kind == CellKind.ADDRESS) {
        return NONE;
      }
      if (kind != CellKind.MISSING) {
        char last = cell.charAt(cell.length() - 1);
        brackets &= cell.startsWith("[") && last == ']' || cell.startsWith("(") && last == ')';
        boolean again = cell.equalsIgnoreCase(rows.cell(header, column));
        words += !again && rows.hasValuesBelow(row, column) ? 1 : 0;
      }
    }
    boolean hasGap = cells.get(0).isEmpty() && !rows.cell(row + 1, 1).isEmpty();
    return new LowerHeader(brackets && words > 0 ? 1 : 0, words, hasGap);
  }

  /** SurveyMonkey writes these words below each question that has no answers to list. */
  private static int answers(List<String> cells) {
    return Collections.frequency(cells, "Response")
        + 2 * Collections.frequency(cells, "Open-Ended Response");
  }

  boolean isSure() {
    return sureRows > 0;
  }

  /** One word above numbers is more often a stray value. */
  boolean isAsLikelyAsData() {
    return words > 1 || words == 1 && hasGap;
  }
}
